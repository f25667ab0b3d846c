// For the calls that another site's form makes.
import { promisify } from 'node:util';
import { AppError, config } from '@balcao/core';
import type { Request, RequestHandler, Response as ServerResponse } from 'express';
import multer, { MulterError } from 'multer';
import { readRawBody, tooLarge } from './jsonBody.ts';

const MOST_TEXT_BYTES = 64 * 1024;
const MOST_FIELDS = 300;

export const allowAnySite: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Headers': 'Content-Type',
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
  response.locals.isForPerson = isFromPage(request);
  if (request.method === 'OPTIONS') response.sendStatus(204);
  else next();
};

export const isForm = (request: Request): boolean => Boolean(request.is(['urlencoded', 'multipart']));

/** Its texts, and none of its files. A name that comes several times, as that of checkboxes does, has a list. */
export async function readForm(request: Request, response: ServerResponse): Promise<object> {
  if (request.is('multipart')) return readParts(request, response);
  const form = new URLSearchParams((await readRawBody(request, MOST_TEXT_BYTES)).toString());
  const byName = Map.groupBy(form, ([name]) => name);
  return Object.fromEntries(
    [...byName].map(([name, all]) => [name, all.length > 1 ? all.map(([, text]) => text) : all[0]?.[1]]),
  );
}

const skippingFiles = multer({
  fileFilter: (_request, _file, done) => done(null, false),
  limits: {
    parts: MOST_FIELDS,
    fieldSize: MOST_TEXT_BYTES,
    fieldArrayIndexLimit: MOST_FIELDS,
    fieldNestingDepth: 8,
  },
}).any();

async function readParts(request: Request, response: ServerResponse): Promise<object> {
  const limit = config().MAX_UPLOAD_BYTES;
  if (Number(request.get('Content-Length')) > limit) throw tooLarge(limit);
  await promisify(skippingFiles)(request, response).catch((error: unknown) => {
    const isLong = error instanceof MulterError && error.code === 'LIMIT_FIELD_VALUE';
    throw isLong ? tooLarge(MOST_TEXT_BYTES) : new AppError('ERR_MALFORMED_REQUEST');
  });
  return request.body as object;
}

/** A person has sent the form, and their browser will show the answer. */
export const isFromPage = (request: Request): boolean =>
  isForm(request) && request.accepts(['json', 'html']) === 'html';

export function showNotice(response: ServerResponse, text: string): void {
  response.type('html').send(`<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<p style="margin: 30vh 24px; font: 20px/1.4 system-ui; text-align: center">${text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</p>`);
}
