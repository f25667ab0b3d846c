/** A calendar day belongs to no time zone, so it is only reordered. */
const writeDay = (day: string) => day.split('-').toReversed().join('/');

export const writePeriod = ({ from, to }: { from: string; to: string }): string =>
  from === to ? writeDay(from) : `${writeDay(from)} – ${writeDay(to)}`;
