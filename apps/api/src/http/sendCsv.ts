import { setTimeout as sleep } from 'node:timers/promises';
import type { Response } from 'express';
import { sendDownload } from './sendDownload.ts';

const LONGEST_REST_MS = 100;

export const sendCsv = (response: Response, name: string, text: AsyncIterable<string>): Promise<void> =>
  sendDownload(response, `${name}.csv`, 'text/csv; charset=utf-8', withRests(text));

/** Rests twice as long as each piece took to make, so that most requests find the event loop free. */
async function* withRests(text: AsyncIterable<string>): AsyncGenerator<string> {
  let start = performance.now();
  for await (const piece of text) {
    await sleep(Math.min(2 * (performance.now() - start), LONGEST_REST_MS));
    yield piece;
    start = performance.now();
  }
}
