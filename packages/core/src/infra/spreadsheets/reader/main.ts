import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { buffer } from 'node:stream/consumers';
import type { Contents, FetchedPage, Task } from './protocol.ts';
import { Unreadable } from './Unreadable.ts';

// A process of its own, with no settings and no right to write: see runReader.ts.

const LINES_AT_A_TIME = 1000;

async function perform(task: Task, bytes: Buffer): Promise<unknown[]> {
  if (task.kind === 'sheets') {
    const { readSheets } = await import('./readSheets.ts');
    const { isText, sheets } = await readSheets(bytes, task.limits);
    const heads = sheets.map(({ rows, ...head }) => ({ ...head, length: rows.length }));
    return [{ isText, sheets: heads } satisfies Contents, ...sheets.flatMap(({ rows }) => rows)];
  }
  // Nobody is waiting for these, and somebody is for the inbox.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  if (task.kind === 'document') {
    const { extractText } = await import('./documents/extractText.ts');
    return [await extractText(bytes, task)];
  }
  const { readWebPage } = await import('./documents/readWebPage.ts');
  return [{ pages: await Promise.all((JSON.parse(bytes.toString()) as FetchedPage[]).map(readWebPage)) }];
}

// A library's warnings would be taken for the answer.
globalThis.console = new console.Console(process.stderr);

const task = JSON.parse(process.argv[2] ?? '') as Task;
const corrupt = new Unreadable(task.kind === 'sheets' ? 'ERR_SHEET_UNREADABLE' : 'ERR_DOCUMENT_CORRUPT');
const lines = await perform(task, await buffer(process.stdin)).catch((error: unknown) => [
  (error instanceof Unreadable ? error : corrupt).fault,
]);
for (let start = 0; start < lines.length; start += LINES_AT_A_TIME) {
  const text = lines.slice(start, start + LINES_AT_A_TIME).map((line) => `${JSON.stringify(line)}\n`);
  if (!process.stdout.write(text.join(''))) await once(process.stdout, 'drain');
}
