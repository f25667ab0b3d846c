import { AppError } from '@balcao/core';
import type { RequestHandler } from 'express';
import { admitKey } from '../http/admitKey.ts';
import { languageOf } from '../http/answerError.ts';
import { bearerTokenOf } from '../http/findActor.ts';
import { createJsonReader } from '../http/jsonBody.ts';
import { ownAddress } from '../http/ownAddress.ts';
import type { Invoke } from '../invoke/invoke.ts';
import type { Call } from './tool.ts';

/** The Model Context Protocol over HTTP, for an API key. */
export function mcp(invoke: Invoke): RequestHandler {
  const readJson = createJsonReader();
  return async (request, response) => {
    response.set('Cache-Control', 'no-store');
    // The protocol asks for this, against DNS rebinding.
    const origin = request.get('Origin');
    if (origin && origin !== new URL(ownAddress(request, '/')).origin)
      throw new AppError('ERR_NO_PERMISSION');
    const actor = await admitKey(bearerTokenOf(request) ?? '', response).catch((error: unknown) => {
      if (error instanceof AppError && error.status === 401) response.set('WWW-Authenticate', 'Bearer');
      throw error;
    });
    const body = request.method === 'POST' ? await readJson(request, response) : undefined;
    // A batch would be many calls for one of the key's limit.
    if (Array.isArray(body)) throw new AppError('ERR_MALFORMED_REQUEST');

    const language = languageOf(request);
    const call: Call = (endpoint, given) =>
      invoke(endpoint, actor, { ...(given as object), language, ipAddress: request.ip });
    // Most installs never use it, and it is large.
    const { serveTools } = await import('./serveTools.ts');
    await serveTools({ actor, call, language }, request, response, body);
  };
}
