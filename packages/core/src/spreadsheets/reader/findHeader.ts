import { columnsOf } from './columns.ts';
import { priceColumnsOf } from './priceColumns.ts';
import type { Limits, SheetRow } from './protocol.ts';

/** How many rows of titles and notes may stand above the header. */
export const HEADER_DEPTH = 30;

/** How many of a table's columns the titles name. None, if they lack one that it needs. */
const knownColumns = {
  contacts(titles: string[]) {
    const { numbers, names, email } = columnsOf(titles);
    return numbers.length > 0 ? 1 + Number(names.length > 0) + Number(email !== undefined) : 0;
  },
  prices(titles: string[]) {
    const { crmId, prices, name } = priceColumnsOf(titles);
    return crmId !== undefined && prices.length > 0 ? 2 + Number(name !== undefined) : 0;
  },
};

/** Of the first rows, the one that names most of the columns that we know. */
export function findHeader(rows: SheetRow[], { table = 'contacts' }: Limits) {
  const candidates = rows.slice(0, HEADER_DEPTH).flatMap(([, titles], place) => {
    const known = knownColumns[table](titles);
    // Between equals, a header is wider than a title.
    return known > 0 ? [{ place, titles, score: known + 1 - 1 / titles.length }] : [];
  });
  return candidates.toSorted((one, other) => other.score - one.score)[0];
}
