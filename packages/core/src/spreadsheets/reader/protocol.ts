import type { ErrorCode, TextValues } from '@balcao/contracts';

// The reader takes the file on its standard input and `Limits` as its argument. It prints one JSON value a line:
// the header and then each row, or else a `Fault`.

export interface Limits {
  /** Whose header to look for. The default is contacts. */
  table?: 'contacts' | 'prices';
  rows: number;
  unpackedBytes: number;
}

/** A row that is not empty, numbered as a spreadsheet program shows it. */
export type SheetRow = [row: number, cells: string[]];

export interface Fault {
  code: ErrorCode;
  values?: TextValues;
}
