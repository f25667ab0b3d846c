import { isMadeIdempotent, isOutsideTransaction, type Endpoint } from '@balcao/contracts';
import { fingerprintsOf, idempotency, once, type Actor, type StoredFile } from '@balcao/core';

interface Call {
  actor?: Actor;
  headers?: Record<string, unknown>;
  params: unknown;
  query: unknown;
  body: unknown;
  files: StoredFile[];
}

/** Has a call with an `Idempotency-Key` take effect once, however often it comes. */
export function idempotent(endpoint: Endpoint, call: Call, act: () => Promise<unknown>): Promise<unknown> {
  const { actor, headers, params, query, body, files } = call;
  const key = headers?.['Idempotency-Key'];
  if (!actor || typeof key !== 'string' || !isMadeIdempotent(endpoint)) return act();
  const request = [endpoint.path, params, query, body, fingerprintsOf(files)];
  const manner = { isOutside: isOutsideTransaction(endpoint), keepsAnswer: !endpoint.showsSecret };
  return once(idempotency(actor, key, request), manner, act);
}
