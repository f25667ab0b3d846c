import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import type { Contents, Limits } from './protocol.ts';
import { readSheets } from './readSheets.ts';
import { Unreadable } from './Unreadable.ts';

// A process of its own, with no settings and no right to write: see readSpreadsheet.ts.

const LINES_AT_A_TIME = 1000;

const lines = await readSheets(await buffer(process.stdin), JSON.parse(process.argv[2] ?? '') as Limits).then(
  ({ isText, sheets }) => [
    {
      isText,
      sheets: sheets.map(({ rows, ...head }) => ({ ...head, length: rows.length })),
    } satisfies Contents,
    ...sheets.flatMap(({ rows }) => rows),
  ],
  (error: unknown) => [(error instanceof Unreadable ? error : new Unreadable('ERR_SHEET_UNREADABLE')).fault],
);
for (let start = 0; start < lines.length; start += LINES_AT_A_TIME) {
  const text = lines.slice(start, start + LINES_AT_A_TIME).map((line) => `${JSON.stringify(line)}\n`);
  if (!process.stdout.write(text.join(''))) await once(process.stdout, 'drain');
}
