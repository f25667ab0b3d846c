import { promisify } from 'node:util';
import { AppError, config, storable } from '@balcao/core';
import express, { type Request, type Response } from 'express';

/** Reads a request's JSON within the limits, with its text made storable. No body reads as `{}`. */
export function createJsonReader() {
  const { MAX_JSON_BYTES, MAX_JSON_DEPTH } = config();
  const parse = promisify(express.json({ limit: MAX_JSON_BYTES, strict: false }));

  return async (request: Request, response: Response): Promise<unknown> => {
    const size = Number(request.get('Content-Length'));
    // The parser would read all of it before refusing.
    if (size > MAX_JSON_BYTES) throw tooLarge(MAX_JSON_BYTES);
    if (size !== 0 && request.is('json') === false) throw new AppError('ERR_UNSUPPORTED_CONTENT');
    await parse(request, response).catch((error: { type?: string; status?: number }) => {
      if (error.type === 'entity.too.large') throw tooLarge(MAX_JSON_BYTES);
      if (error.type === 'entity.parse.failed') throw new AppError('ERR_MALFORMED_JSON');
      throw new AppError(error.status === 415 ? 'ERR_UNSUPPORTED_CONTENT' : 'ERR_MALFORMED_REQUEST');
    });
    const body: unknown = request.body === undefined ? {} : request.body;
    if (isDeeperThan(MAX_JSON_DEPTH, body))
      throw new AppError('ERR_BODY_TOO_DEEP', { values: { limit: MAX_JSON_DEPTH } });
    return storable(body);
  };
}

/** The very bytes that were sent, for a signature to be checked over. */
export async function readRawBody(request: Request, limit: number): Promise<Buffer> {
  if (Number(request.get('Content-Length')) > limit) throw tooLarge(limit);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const tooLarge = (limit: number) => new AppError('ERR_BODY_TOO_LARGE', { values: { limit } });

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item));
}
