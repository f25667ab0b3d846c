import type { z } from 'zod';
import { ExternalError, ExternalRefusal } from './ExternalError.ts';
import { guardedFetch, type GuardedFetchOptions } from './guardedFetch.ts';

export interface JsonCall extends GuardedFetchOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is a form. */
  body?: unknown;
  signal?: AbortSignal;
  /** Reads the service's own words out of a refusal. */
  reason?: z.ZodType<string | undefined>;
}

/** Calls a JSON API, and gives its answer only if that fits `schema`. It follows no redirect: headers hold keys. */
export async function fetchJson<Schema extends z.ZodType>(
  url: string,
  schema: Schema,
  { method, headers, body, reason, signal, ...options }: JsonCall = {},
): Promise<z.output<Schema>> {
  const isForm = body instanceof URLSearchParams;
  const response = await guardedFetch(options)(url, {
    method,
    headers: {
      accept: 'application/json',
      ...(body !== undefined && !isForm && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: isForm ? body : JSON.stringify(body),
    signal,
    redirect: 'manual',
  });
  const { host } = new URL(url);
  const answer: unknown = await response.json().catch(() => undefined);
  if (!response.ok) {
    throw new ExternalRefusal(
      host,
      { status: response.status, body: answer },
      reason?.safeParse(answer).data,
    );
  }
  const result = schema.safeParse(answer);
  if (!result.success) throw new ExternalError('ERR_OUTSIDE_NONSENSE', { host });
  return result.data;
}
