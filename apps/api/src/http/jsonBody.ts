import { promisify } from 'node:util';
import { AppError, config } from '@balcao/core';
import express, { type Request, type Response } from 'express';
import getRawBody, { type RawBodyError } from 'raw-body';

/** Reads a request's JSON, unless it is too large. */
export function createJsonReader() {
  const { MAX_JSON_BYTES } = config();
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
    return request.body;
  };
}

/** The very bytes that were sent, for a signature to be checked over. */
export const readRawBody = (request: Request, limit: number): Promise<Buffer> =>
  getRawBody(request, { limit, length: request.get('Content-Length') }).catch((error: RawBodyError) => {
    throw error.status === 413 ? tooLarge(limit) : error;
  });

export const tooLarge = (limit: number) => new AppError('ERR_BODY_TOO_LARGE', { values: { limit } });
