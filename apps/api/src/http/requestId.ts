import { randomUUID } from 'node:crypto';
import { log, withRequestId } from '@balcao/core';
import type { RequestHandler } from 'express';
import { routeOf } from './answerError.ts';

const HEADER = 'X-Request-Id';

/** Names each request in its answer and in all that it logs. A proxy's own name for it is kept. */
export const requestId: RequestHandler = (request, response, next) => {
  const id = /^[\w-]{8,64}$/.exec(request.get(HEADER) ?? '')?.[0] ?? randomUUID();
  response.set(HEADER, id);
  if (log.isLevelEnabled('debug')) {
    response.on('finish', () => {
      const about = { method: request.method, route: routeOf(request), status: response.statusCode };
      withRequestId(id, () => log.debug(about, 'A request was answered'));
    });
  }
  withRequestId(id, next);
};
