import { columnsOf } from './columns.ts';
import type { SheetRow } from './protocol.ts';

/** How many rows of titles and notes may stand above the header. */
export const HEADER_DEPTH = 30;

/** Of the first rows, the one that names a column of numbers and most of the others that we know. */
export function findHeader(rows: SheetRow[]) {
  const candidates = rows.slice(0, HEADER_DEPTH).flatMap(([, titles], place) => {
    const { numbers, names, email } = columnsOf(titles);
    const known = 1 + Number(names.length > 0) + Number(email !== undefined);
    // Between equals, a header is wider than a title.
    return numbers.length > 0 ? [{ place, titles, score: known + 1 - 1 / titles.length }] : [];
  });
  return candidates.toSorted((one, other) => other.score - one.score)[0];
}
