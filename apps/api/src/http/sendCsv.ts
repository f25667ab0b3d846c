import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { dispositionOf } from './sendFile.ts';

/** A fault half-way cuts the connection, so that a part is never taken for the whole. */
export async function sendCsv(response: Response, name: string, text: AsyncIterable<string>): Promise<void> {
  response.set({
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': dispositionOf('attachment', `${name}.csv`),
  });
  await pipeline(text, response).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
