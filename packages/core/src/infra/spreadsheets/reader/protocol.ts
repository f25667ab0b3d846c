import type { ErrorCode, Language, TextEncoding, TextValues } from '@balcao/contracts';

// The reader takes the file on its standard input and a `Task` as its argument. It prints one JSON value a line: what
// the task gives, or else a `Fault`.

export type Task =
  /** Gives the `Contents`, and then each row of each sheet. */
  | { kind: 'sheets'; limits: Limits }
  | DocumentTask
  /** Takes `FetchedPage`s in JSON, and gives as many `pages`. */
  | { kind: 'webPages' };

/** Gives a `DocumentText`. */
export interface DocumentTask {
  kind: 'document';
  name: string;
  characters: number;
  limits: Limits;
}

export interface Limits {
  /** With it, only the first sheet that has this header is read. Without it, all are, as contacts. */
  header?: HeaderPatterns;
  encoding?: TextEncoding;
  /** Of the titles that a file of contact cards is given, and of the numbers in a document's cells. */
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

export interface DocumentText {
  /** With Markdown's headings and table rows. */
  text: string;
  pageCount: number;
  /** Those that have no text. */
  unreadPages: number;
}

export interface FetchedPage {
  url: string;
  base64: string;
}

export interface WebPage {
  url: string;
  text: string;
  /** Apart, since every page repeats it. */
  footer: string;
  links: string[];
  /** What its `<meta>` tags tell robots. */
  robots: string;
}

export interface Fault {
  code: ErrorCode;
  values?: TextValues;
}
