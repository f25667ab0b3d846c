import { download, headersOf, listEndpoints, type Endpoint } from '@balcao/contracts';
import { AppError } from '@balcao/core';
import { Router, type Request, type RequestHandler } from 'express';
import type { Invoke } from '../invoke/invoke.ts';
import { languageOf } from './answerError.ts';
import { findActor } from './findActor.ts';
import { allowAnySite, isForm, readForm } from './forms.ts';
import { createJsonReader } from './jsonBody.ts';
import { readUpload } from './uploads.ts';

/** A route for each endpoint, which finds the actor, reads the request, invokes and writes the answer. */
export function routerOf(invoke: Invoke): Router {
  const router = Router();
  const readJson = createJsonReader();

  const serve =
    (endpoint: Endpoint): RequestHandler =>
    async (request, response) => {
      response.set('Cache-Control', 'no-store');
      const actor = await findActor(endpoint, request, response);
      const upload = endpoint.upload && request.is('multipart') ? endpoint.upload : undefined;
      const answer = await invoke(endpoint, actor, {
        headers: headersIn(request, headersOf(endpoint)?.shape),
        params: request.params,
        query: endpoint.query && filledQueryOf(request),
        readBody: async (files) =>
          actor && upload
            ? readUpload(actor, upload, files, request, response)
            : endpoint.takesForms && isForm(request)
              ? readForm(request, response)
              : endpoint.body && readJson(request, response),
        hasContent: upload !== undefined || Number(request.get('Content-Length')) > '{}'.length,
        language: languageOf(request),
        ipAddress: request.ip,
        http: { request, response },
      });
      if (endpoint.output !== download && !response.headersSent) response.json(answer);
    };

  const endpoints = listEndpoints().map(({ endpoint }) => endpoint);
  // So that /users/list is tried before /users/{id}.
  for (const endpoint of endpoints.toSorted((a, b) => variablesIn(a) - variablesIn(b))) {
    const method = endpoint.method.toLowerCase() as Lowercase<Endpoint['method']>;
    const path = endpoint.path.replace(/\{(\w+)\}/g, ':$1');
    if (endpoint.takesForms) router.all(path, allowAnySite);
    router[method](path, serve(endpoint));
  }
  return router.use(() => {
    throw new AppError('ERR_NO_ROUTE_FOUND');
  });
}

const variablesIn = ({ path }: Endpoint) => path.split('{').length;

const headersIn = (request: Request, wanted: object = {}) =>
  Object.fromEntries(Object.keys(wanted).map((name) => [name, request.get(name)]));

/** Forms send `?status=` for a filter that is not set. */
const filledQueryOf = (request: Request) =>
  Object.fromEntries(Object.entries(request.query).filter(([, value]) => value !== ''));
