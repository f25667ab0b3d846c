import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { AppError } from '../errors/index.ts';
import { discardFile, readFile, StoredFile } from '../files/index.ts';
import { config, inTurn } from '../runtime/index.ts';
import type { Contents, Fault, Limits, SheetHead } from './reader/protocol.ts';

export interface ParsedFile {
  isText: boolean;
  sheets: [ParsedSheet, ...ParsedSheet[]];
}

export interface ParsedSheet extends SheetHead {
  /** Each a `SheetRow` in JSON, which takes a fraction of the memory. */
  lines: string[];
}

const locate = (inSource: string, inBuild: string) =>
  fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? inSource : inBuild, import.meta.url));

/** xlsx has known holes, so the reader gets no settings, may read only code, and may write or start nothing. */
function startReader(signal: AbortSignal | undefined, wanted: Partial<Limits>) {
  const { MAX_SHEET_ROWS, MAX_SHEET_UNPACKED_BYTES, SHEET_READER_MEGABYTES, SHEET_READER_TIMEOUT_MS } =
    config();
  const limits: Limits = { rows: MAX_SHEET_ROWS, unpackedBytes: MAX_SHEET_UNPACKED_BYTES, ...wanted };
  const libraries = createRequire(import.meta.url)
    .resolve('xlsx')
    .replace(/(?<=node_modules).*/, '');
  const flags = [
    '--permission',
    `--allow-fs-read=${locate('../../..', '..')}`,
    `--allow-fs-read=${libraries}`,
    `--max-old-space-size=${SHEET_READER_MEGABYTES}`,
    '--disallow-code-generation-from-strings',
  ];
  const main = locate('reader/main.ts', 'infra/spreadsheets/reader/main.mjs');
  return spawn(process.execPath, [...flags, main, JSON.stringify(limits)], {
    env: {},
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: SHEET_READER_TIMEOUT_MS,
    killSignal: 'SIGKILL',
    signal,
  });
}

/** Reads a whole .csv, .xls, .xlsx, .ods or .vcf file in a throwaway process. An `AppError` says what is wrong with the file. */
export async function readSpreadsheet(
  bytes: Readable,
  signal?: AbortSignal,
  wanted: Partial<Limits> = {},
): Promise<ParsedFile> {
  const reader = startReader(signal, wanted);
  const lines: string[] = [];
  let size = 0;
  createInterface(reader.stdout).on('line', (line) => {
    // Many cells can share one long text, so a small workbook may still spell out a huge table.
    size += line.length;
    if (size > config().MAX_SHEET_UNPACKED_BYTES) reader.kill('SIGKILL');
    else lines.push(line);
  });
  const feeding = pipeline(bytes, reader.stdin).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== 'read') return;
    // The disk failed. What came before must not be taken for the whole file.
    reader.kill('SIGKILL');
    throw error;
  });
  await Promise.all([once(reader, 'close'), feeding]);

  if (reader.killed || reader.signalCode === 'SIGABRT') throw new AppError('ERR_SHEET_TOO_HEAVY');
  if (reader.exitCode !== 0) throw new Error(`The reader ended with ${reader.signalCode ?? reader.exitCode}`);
  const first = JSON.parse(lines.shift() ?? '') as Contents | Fault;
  if ('code' in first) throw new AppError(first.code, { values: first.values });
  const sheets = first.sheets.map(({ length, ...head }) => ({ ...head, lines: lines.splice(0, length) }));
  return { isText: first.isText, sheets: sheets as ParsedFile['sheets'] };
}

/** For a call that waits for the answer. Each reading may take much memory, so they take turns. The file is then discarded. */
export async function readSpreadsheetOnce(file: StoredFile, wanted: Partial<Limits>): Promise<ParsedFile> {
  const parsed = await inTurn('readSpreadsheet', async () =>
    readSpreadsheet(await readFile(file), undefined, wanted),
  );
  await discardFile(file);
  return parsed;
}
