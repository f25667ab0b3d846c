import type { FigureUnit, Language } from '@balcao/contracts';

const NO_DATA = '–';

const twoDigits = (value: number) => String(value).padStart(2, '0');

function writeMinutes(minutes: number): string {
  const whole = Math.round(minutes);
  return `${twoDigits(Math.floor(whole / 60))} h ${twoDigits(whole % 60)} m`;
}

export function writeFigure(value: number | null, unit: FigureUnit, language: Language): string {
  if (value === null) return NO_DATA;
  if (unit === 'count') return value.toLocaleString(language, { maximumFractionDigits: 1 });
  if (unit === 'share') return value.toLocaleString(language, { style: 'percent' });
  if (unit === 'minutes')
    return value < 1 ? writeFigure(Math.round(value * 60), 'seconds', language) : writeMinutes(value);
  return value < 3600
    ? `${twoDigits(Math.floor(value / 60))} m ${twoDigits(value % 60)} s`
    : writeMinutes(value / 60);
}

/** A calendar day belongs to no time zone, so it is only reordered. */
const writeDay = (day: string) => day.split('-').toReversed().join('/');

export const writePeriod = ({ from, to }: { from: string; to: string }): string =>
  from === to ? writeDay(from) : `${writeDay(from)} – ${writeDay(to)}`;
