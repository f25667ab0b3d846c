import { pipeline } from 'node:stream/promises';
import { MINUTE } from '@balcao/core';
import type { Response } from 'express';
import { dispositionOf } from './sendFile.ts';

/** A download that nobody reads for this long gives up its place among the company's exports. */
const LONGEST_STALL = 5 * MINUTE;

/** A fault half-way cuts the connection, so that a part is never taken for the whole. */
export async function sendDownload(
  response: Response,
  name: string,
  type: string,
  content: AsyncIterable<string | Uint8Array>,
): Promise<void> {
  response.setTimeout(LONGEST_STALL, () => response.destroy());
  response.set({ 'Content-Type': type, 'Content-Disposition': dispositionOf('attachment', name) });
  await pipeline(content, response).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
