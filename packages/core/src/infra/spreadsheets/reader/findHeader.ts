import { columnsOf, plainTitle } from './columns.ts';
import type { HeaderPatterns, Limits, SheetRow } from './protocol.ts';

/** How many rows of titles and notes may stand above the header. */
export const HEADER_DEPTH = 30;

// Each counts the columns that the titles name. None, if they lack one that the table needs.

function countContactColumns(titles: string[]): number {
  const { numbers, names, email } = columnsOf(titles);
  return numbers.length > 0 ? 1 + Number(names.length > 0) + Number(email !== undefined) : 0;
}

function countColumns(titles: string[], { filler, required, optional }: HeaderPatterns): number {
  const forms = titles
    .map(plainTitle)
    .flatMap((title) => [title, title.replace(new RegExp(filler, 'g'), '').replaceAll(' ', '')]);
  const isNamed = (column: string) => forms.some((form) => new RegExp(column).test(form));
  return required.every(isNamed) ? required.length + optional.filter(isNamed).length : 0;
}

/** Of the first rows, the one that names most of the columns that we know. */
export function findHeader(rows: SheetRow[], { header }: Limits) {
  const candidates = rows.slice(0, HEADER_DEPTH).flatMap(([, titles], place) => {
    const known = header ? countColumns(titles, header) : countContactColumns(titles);
    // Between equals, a header is wider than a title.
    return known > 0 ? [{ place, titles, score: known + 1 - 1 / titles.length }] : [];
  });
  return candidates.toSorted((one, other) => other.score - one.score)[0];
}

/** For a table with no title that we know: the first of its widest rows, unless that holds a phone number and so is data. */
export function guessHeader(rows: SheetRow[]): { place: number; titles: string[] } {
  const widths = rows.slice(0, HEADER_DEPTH).map(([, cells]) => cells.length);
  const place = widths.indexOf(Math.max(...widths));
  const hasData = rows
    .slice(0, place + 1)
    .some(([, cells]) => cells.some((cell) => /(\d[ ().-]*){10}/.test(cell)));
  const titles = rows[place]?.[1] ?? [];
  return hasData ? { place: -1, titles: titles.map(() => '') } : { place, titles };
}
