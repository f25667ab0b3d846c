import { createRequire } from 'node:module';
import type { Language } from '@balcao/contracts';
import { writeCsv } from './writeCsv.ts';

export type Cell = string | number | null;

/** A table small enough to hold in memory. */
export interface Sheet {
  name: string;
  rows: Cell[][];
}

/** An .xlsx file, in which every string is a text cell. The known holes of xlsx are in reading, not writing. */
export function writeWorkbook(sheets: Sheet[]): Buffer {
  const { utils, write } = createRequire(import.meta.url)('xlsx') as typeof import('xlsx');
  const book = utils.book_new();
  for (const { name, rows } of sheets) {
    const columns = rows[0]?.map((_, column) => ({
      wch: Math.max(...rows.map((row) => String(row[column] ?? '').length)) + 2,
    }));
    utils.book_append_sheet(book, { ...utils.aoa_to_sheet(rows), '!cols': columns }, name);
  }
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true }) as Buffer;
}

/** The tables one below the other, with the language's decimal mark. */
export function writeSheetsAsCsv(sheets: Sheet[], language: Language): AsyncIterable<string> {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  const textOf = (cell: Cell) => (typeof cell === 'number' ? numbers.format(cell) : (cell ?? ''));
  return writeCsv(
    sheets.map(({ rows }) => [...rows.map((row) => row.map(textOf)), []]),
    language,
  );
}
