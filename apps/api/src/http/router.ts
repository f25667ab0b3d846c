import { api, download, type Endpoint } from '@balcao/contracts';
import { AppError, discardFile, parseInput, storable, type StoredFile } from '@balcao/core';
import { Router, type Request, type RequestHandler } from 'express';
import { admit } from './admit.ts';
import { audited, type Handler } from './auditing.ts';
import { createJsonReader } from './jsonBody.ts';
import { createRateLimits } from './rateLimits.ts';
import { readUpload } from './uploads.ts';

/** Builds every route from the endpoint table: admit, validate, limit, act, audit, present. */
export function routerOf(handlers: { [Group in keyof typeof api]: Record<string, Handler> }): Router {
  const router = Router();
  const readJson = createJsonReader();
  const rateLimits = createRateLimits();

  const serve =
    (endpoint: Endpoint, handler: Handler): RequestHandler =>
    async (request, response) => {
      response.set('Cache-Control', 'no-store');
      const actor = await admit(endpoint, request);
      if (endpoint.headers) parseInput(endpoint.headers, headersOf(request, endpoint.headers.shape));
      const params = endpoint.params && parseInput(endpoint.params, storable(request.params));
      const query = endpoint.query && parseInput(endpoint.query, filledQueryOf(request));
      const { upload, rateLimit, output } = endpoint;
      const files: StoredFile[] = [];
      try {
        const given = await (actor && upload && request.is('multipart')
          ? readUpload(actor, upload, files, request, response)
          : endpoint.body && readJson(request, response));
        const call = {
          actor,
          params,
          query,
          body: endpoint.body && parseInput(endpoint.body, given),
          files,
          request,
          response,
        };
        const act = async () => handler(call as never);
        const result = await (rateLimit ? rateLimits[rateLimit](call, act) : act());
        if (output !== download) response.json(output.parse(result));
      } catch (error) {
        // A file that did get into a record is kept by its foreign key.
        await Promise.allSettled(files.map(discardFile));
        throw error;
      }
    };

  const table = Object.entries<Record<string, Endpoint>>(api).flatMap(([group, endpoints]) =>
    Object.entries(endpoints).map(([name, endpoint]) => ({
      endpoint,
      handler: audited(group as keyof typeof api, name, handlers[group as keyof typeof api]),
    })),
  );
  // So that /users/list is tried before /users/{id}.
  for (const { endpoint, handler } of table.toSorted(
    (a, b) => variablesIn(a.endpoint) - variablesIn(b.endpoint),
  )) {
    const method = endpoint.method.toLowerCase() as Lowercase<Endpoint['method']>;
    router[method](endpoint.path.replace(/\{(\w+)\}/g, ':$1'), serve(endpoint, handler));
  }
  return router.use(() => {
    throw new AppError('ERR_NO_ROUTE_FOUND');
  });
}

const variablesIn = ({ path }: Endpoint) => path.split('{').length;

const headersOf = (request: Request, wanted: object) =>
  Object.fromEntries(Object.keys(wanted).map((name) => [name, request.get(name)]));

/** Forms send `?status=` for a filter that is not set. */
const filledQueryOf = (request: Request) =>
  storable(Object.fromEntries(Object.entries(request.query).filter(([, value]) => value !== '')));
