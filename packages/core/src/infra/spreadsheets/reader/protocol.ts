import type { ErrorCode, TextValues } from '@balcao/contracts';

// The reader takes the file on its standard input and `Limits` as its argument. It prints one JSON value a line:
// the header and then each row, or else a `Fault`.

export interface Limits {
  /** The header to look for. The default is that of contacts. */
  header?: HeaderPatterns;
  rows: number;
  unpackedBytes: number;
}

/** Regular expressions, as text. Each column's is tried on a `plainTitle`, whole and without its filler and spaces. */
export interface HeaderPatterns {
  filler: string;
  required: string[];
  optional: string[];
  whenMissing: ErrorCode;
}

/** A row that is not empty, numbered as a spreadsheet program shows it. */
export type SheetRow = [row: number, cells: string[]];

export interface Fault {
  code: ErrorCode;
  values?: TextValues;
}
