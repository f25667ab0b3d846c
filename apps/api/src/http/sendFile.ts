import { pipeline } from 'node:stream/promises';
import { AppError, readFile, type StoredFile } from '@balcao/core';
import contentDisposition from 'content-disposition';
import type { Response } from 'express';

/** What a browser only shows or plays. Anything else is saved, and never under a type that it could run. */
const HARMLESS = /^(image\/(jpeg|png|gif|webp|avif)|(audio|video)\/[\w.-]+)$/;

export async function sendFile(response: Response, file: StoredFile, { download = false }): Promise<void> {
  const { name, mimeType, size } = file;
  const ranges = response.req.range(size, { combine: true });
  if (ranges === -1) {
    response.set('Content-Range', `bytes */${size}`);
    throw new AppError('ERR_MALFORMED_REQUEST', { status: 416 });
  }
  const range = typeof ranges === 'object' && ranges.length === 1 ? ranges[0] : undefined;
  const bytes = await readFile(file, range).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new AppError('ERR_NO_FILE_FOUND') : error;
  });

  const isHarmless = HARMLESS.test(mimeType);
  response.set({
    'Content-Type': isHarmless || mimeType === 'application/pdf' ? mimeType : 'application/octet-stream',
    'Content-Length': String(range ? range.end - range.start + 1 : size),
    'Content-Disposition': dispositionOf(isHarmless && !download ? 'inline' : 'attachment', name),
    'Content-Security-Policy':
      "default-src 'none'; img-src 'self'; media-src 'self'; sandbox allow-same-origin",
    'Accept-Ranges': 'bytes',
    'Cache-Control': 'private, max-age=86400, immutable',
    Vary: 'Authorization, Cookie',
  });
  if (range) response.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${size}`);
  // Players drop a transfer whenever they seek.
  await pipeline(bytes, response).catch(() => {});
}

/** A client that cannot read the exact name gets one that any disk takes. */
export const dispositionOf = (type: 'inline' | 'attachment', name: string): string =>
  contentDisposition(name, { type, fallback: name.replace(/[^\w .()-]/g, '_') });
