import type { Readable } from 'node:stream';
import { discardFile, readFile, StoredFile } from '../files/index.ts';
import { config, inTurn } from '../runtime/index.ts';
import type { Contents, Limits, SheetHead } from './reader/protocol.ts';
import { runReader } from './runReader.ts';

export interface ParsedFile {
  isText: boolean;
  sheets: [ParsedSheet, ...ParsedSheet[]];
}

export interface ParsedSheet extends SheetHead {
  /** Each a `SheetRow` in JSON, which takes a fraction of the memory. */
  lines: string[];
}

/** Reads a whole .csv, .xls, .xlsx, .ods or .vcf file in a throwaway process. An `AppError` says what is wrong with the file. */
export async function readSpreadsheet(
  bytes: Readable,
  signal?: AbortSignal,
  wanted: Partial<Limits> = {},
): Promise<ParsedFile> {
  const { MAX_SHEET_ROWS, MAX_SHEET_UNPACKED_BYTES, SHEET_READER_MEGABYTES } = config();
  const limits: Limits = { rows: MAX_SHEET_ROWS, unpackedBytes: MAX_SHEET_UNPACKED_BYTES, ...wanted };
  const { head, lines } = await runReader<Contents>({ kind: 'sheets', limits }, bytes, {
    megabytes: SHEET_READER_MEGABYTES,
    whenTooHeavy: 'ERR_SHEET_TOO_HEAVY',
    signal,
  });
  const sheets = head.sheets.map(({ length, ...sheet }) => ({ ...sheet, lines: lines.splice(0, length) }));
  return { isText: head.isText, sheets: sheets as ParsedFile['sheets'] };
}

/** For a call that waits for the answer. Each reading may take much memory, so they take turns. The file is then discarded. */
export async function readSpreadsheetOnce(file: StoredFile, wanted: Partial<Limits>): Promise<ParsedFile> {
  const parsed = await inTurn('readSpreadsheet', async () =>
    readSpreadsheet(await readFile(file), undefined, wanted),
  );
  await discardFile(file);
  return parsed;
}
