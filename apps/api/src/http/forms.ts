// For the calls that another site's form makes.
import { AppError, config } from '@balcao/core';
import type { Request, RequestHandler, Response as ServerResponse } from 'express';
import { readRawBody } from './jsonBody.ts';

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

/** Its texts, and none of its files. A name that comes several times, as that of checkboxes does, has them all. */
export async function readForm(request: Request): Promise<Record<string, string>> {
  const bytes = await readRawBody(request, config().MAX_JSON_BYTES);
  const headers = { 'Content-Type': request.get('Content-Type') ?? '' };
  const form = await new Response(new Uint8Array(bytes), { headers }).formData().catch(() => {
    throw new AppError('ERR_MALFORMED_REQUEST');
  });
  const texts = [...form].filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  const byName = Map.groupBy(texts, ([name]) => name);
  return Object.fromEntries([...byName].map(([name, all]) => [name, all.map(([, text]) => text).join(', ')]));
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
