import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import type { ErrorCode } from '@balcao/contracts';
import { AppError } from '../errors/index.ts';
import { config } from '../runtime/index.ts';
import type { Fault, Task } from './reader/protocol.ts';

const WEIGHED_EVERY_MS = 100;

interface Allowance {
  /** Of its heap. With all that is outside the heap, it may take half as much again. */
  megabytes: number;
  whenTooHeavy: ErrorCode;
  signal?: AbortSignal;
}

const locate = (inSource: string, inBuild: string) =>
  fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? inSource : inBuild, import.meta.url));

/** Parsers have holes, and xlsx known ones, so the reader gets no settings, may read only code, and may write or start nothing. */
function startReader(task: Task, { megabytes, signal }: Allowance) {
  const libraries = createRequire(import.meta.url)
    .resolve('xlsx')
    .replace(/(?<=node_modules).*/, '');
  const flags = [
    '--permission',
    `--allow-fs-read=${locate('../../..', '..')}`,
    `--allow-fs-read=${libraries}`,
    `--max-old-space-size=${megabytes}`,
    '--disallow-code-generation-from-strings',
  ];
  const main = locate('reader/main.ts', 'infra/spreadsheets/reader/main.mjs');
  return spawn(process.execPath, [...flags, main, JSON.stringify(task)], {
    env: {},
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: config().SHEET_READER_TIMEOUT_MS,
    killSignal: 'SIGKILL',
    signal,
  });
}

/** What a PDF unpacks lies outside the heap, where Node sets no limit. Only Linux tells a process's size. */
async function stopIfOver(megabytes: number, reader: ChildProcess): Promise<void> {
  const status = await readFile(`/proc/${reader.pid}/status`, 'latin1').catch(() => '');
  if (Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1]) > megabytes * 1024) reader.kill('SIGKILL');
}

/** Has a throwaway process do the task. Gives the first value that it printed, and the other lines. */
export async function runReader<Head extends object>(
  task: Task,
  bytes: Readable,
  allowance: Allowance,
): Promise<{ head: Head; lines: string[] }> {
  const reader = startReader(task, allowance);
  const weighing = setInterval(() => void stopIfOver(1.5 * allowance.megabytes, reader), WEIGHED_EVERY_MS);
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
  await Promise.all([once(reader, 'close'), feeding]).finally(() => clearInterval(weighing));

  if (reader.killed || reader.signalCode === 'SIGABRT') throw new AppError(allowance.whenTooHeavy);
  if (reader.exitCode !== 0) throw new Error(`The reader ended with ${reader.signalCode ?? reader.exitCode}`);
  const head = JSON.parse(lines.shift() ?? '') as Head | Fault;
  if ('code' in head) throw new AppError(head.code, { values: head.values });
  return { head, lines };
}
