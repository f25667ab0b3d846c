import type { ErrorCode, Language, TextEncoding, TextValues } from '@balcao/contracts';

// The reader takes the file on its standard input and `Limits` as its argument. It prints one JSON value a line:
// the `Contents` and then each row of each sheet, or else a `Fault`.

export interface Limits {
  /** With it, only the first sheet that has this header is read. Without it, all are, as contacts. */
  header?: HeaderPatterns;
  encoding?: TextEncoding;
  /** Of the titles that a file of contact cards is given. */
  language?: Language;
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

export interface SheetHead {
  name: string;
  titles: string[];
  /** If not, its titles are a guess. */
  hasHeader: boolean;
}

export interface Contents {
  isText: boolean;
  sheets: (SheetHead & { length: number })[];
}

export interface Fault {
  code: ErrorCode;
  values?: TextValues;
}
