import { Readable } from 'node:stream';
import type { Language } from '@balcao/contracts';
import { readFile, type StoredFile } from '../files/index.ts';
import { config } from '../runtime/index.ts';
import type { DocumentText, FetchedPage, WebPage } from './reader/protocol.ts';
import { runReader } from './runReader.ts';

const MOST_MEGABYTES = 512;

const allowanceWith = (signal: AbortSignal) =>
  ({
    megabytes: Math.min(MOST_MEGABYTES, config().SHEET_READER_MEGABYTES),
    whenTooHeavy: 'ERR_DOCUMENT_TOO_HEAVY',
    signal,
  }) as const;

/** The text of a PDF, Word, spreadsheet, HTML or text file. An `AppError` says what is wrong with the file. */
export async function readDocument(
  file: StoredFile,
  { characters, language }: { characters: number; language: Language },
  signal: AbortSignal,
): Promise<DocumentText> {
  const limits = {
    rows: config().MAX_SHEET_ROWS,
    unpackedBytes: config().MAX_SHEET_UNPACKED_BYTES,
    language,
  };
  const task = { kind: 'document', name: file.name, characters, limits } as const;
  return (await runReader<DocumentText>(task, await readFile(file), allowanceWith(signal))).head;
}

/** Several at once, since starting the process takes longer than reading a page. */
export async function readWebPages(pages: FetchedPage[], signal: AbortSignal): Promise<WebPage[]> {
  const input = Readable.from([JSON.stringify(pages)]);
  return (await runReader<{ pages: WebPage[] }>({ kind: 'webPages' }, input, allowanceWith(signal))).head
    .pages;
}
