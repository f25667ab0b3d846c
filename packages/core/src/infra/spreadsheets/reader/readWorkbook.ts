import { createRequire } from 'node:module';
import type { CellObject, WorkBook, WorkSheet } from 'xlsx';
import { HEADER_DEPTH } from './findHeader.ts';
import type { Limits, SheetRow } from './protocol.ts';
import { tidyRow } from './tidyRow.ts';
import { tooManyRows } from './Unreadable.ts';

export interface Formats {
  get_table(): Record<number, string>;
  is_date(format: string): boolean;
  format(format: string, value: number, options?: { date1904?: boolean }): string;
}

/** Makes a sheet's rows, given the usual way to write a cell. */
export type RowWriter = (
  sheet: WorkSheet,
  write: (cell?: CellObject) => string,
  formats: Formats,
) => SheetRow[];

type Xlsx = Omit<typeof import('xlsx'), 'SSF'> & { SSF: Formats };

/** The visible sheets, with their names. Those after the first are parsed only if they are asked for. */
export function* readWorkbook(
  content: Buffer | string,
  limits: Limits,
  asShown?: RowWriter,
): Generator<[string, SheetRow[]]> {
  const xlsx = createRequire(import.meta.url)('xlsx') as Xlsx;
  // This version of xlsx lets a crafted file write to it (CVE-2023-30533).
  Object.freeze(Object.prototype);
  const mostRows = limits.rows + HEADER_DEPTH + 1;
  const read = (sheets?: number, sheetRows = mostRows) =>
    xlsx.read(content, {
      type: typeof content === 'string' ? 'string' : 'buffer',
      sheets,
      sheetRows,
      dense: true,
      raw: true,
      cellNF: true,
      cellFormula: false,
      cellHTML: false,
      cellText: false,
      // Only with its styles does a sheet tell what is hidden.
      cellStyles: Boolean(asShown),
    });

  let book = read(0);
  for (const [place, name] of book.SheetNames.entries()) {
    if (book.Workbook?.Sheets?.[place]?.Hidden) continue;
    if (place > 0 && !book.Sheets[name]) book = read();
    const rowsIn = (sheet?: WorkSheet) =>
      sheet ? (asShown ?? rowsOf)(sheet, (cell) => textOf(cell, book, xlsx.SSF), xlsx.SSF) : [];
    const rows = rowsIn(book.Sheets[name]);
    // Set when `sheetRows` has cut the sheet short. What follows may be only formatting.
    const isCut = Boolean(book.Sheets[name]?.['!fullref']);
    if (isCut && rows.length > limits.rows + 1) throw tooManyRows(limits);
    yield [name, isCut ? rowsIn(read(place, 0).Sheets[name]) : rows];
  }
}

function rowsOf(sheet: WorkSheet, write: (cell?: CellObject) => string): SheetRow[] {
  return (sheet as (CellObject | undefined)[][]).flatMap((row, place): SheetRow[] => {
    const cells = tidyRow(Array.from(row, write));
    return cells.length > 0 ? [[place + 1, cells]] : [];
  });
}

function textOf(cell: CellObject | undefined, book: WorkBook, formats: Formats): string {
  if (cell?.v === undefined || cell.t === 'e') return '';
  const { v: value, z: format } = cell;
  if (typeof value !== 'number') return value instanceof Date ? value.toISOString() : String(value);
  if (typeof format === 'string' && formats.is_date(format)) {
    const layout = value < 1 ? 'hh:mm' : Number.isInteger(value) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm';
    return formats.format(layout, value, book.Workbook?.WBProps) || String(value);
  }
  // Formats such as 00000-000 stand for the zeros that a numeric cell cannot hold.
  const width =
    typeof format === 'string' && /^00[0\\".\-/ ]*$/.test(format) ? format.split('0').length - 1 : 0;
  return String(Number(value.toPrecision(15))).padStart(
    Number.isInteger(value) && width > 4 ? width : 0,
    '0',
  );
}
