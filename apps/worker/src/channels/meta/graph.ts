import { createHmac } from 'node:crypto';
import { config, guardedFetch, MINUTE } from '@balcao/core';
import { z } from 'zod';
import { GraphError, metaError, type MetaError, type Verdict } from './errors.ts';

export const TRANSFER_TIME_LIMIT = 10 * MINUTE;

interface GraphAccess {
  url(this: void): string;
  token: string;
  /** With it Meta refuses a secret that is not its app's, which otherwise only lost webhooks would show. */
  appSecret?: string;
  verdictOn(this: void, error: MetaError): Verdict;
}

interface Request {
  method?: 'POST' | 'DELETE';
  query?: Record<string, string>;
  body?: object;
}

export type GraphCall = <Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  request?: Request,
) => Promise<z.output<Schema>>;

export function graphCaller({ url, token, appSecret, verdictOn }: GraphAccess): GraphCall {
  const proof = appSecret && createHmac('sha256', appSecret).update(token).digest('hex');

  return async (path, schema, { method, query, body } = {}) => {
    const isUpload = body instanceof FormData;
    const send = guardedFetch({
      trusted: true,
      timeLimit: isUpload ? TRANSFER_TIME_LIMIT : config().WHATSAPP_ACK_TIMEOUT_MS,
    });
    const search = new URLSearchParams({ ...query, ...(proof && { appsecret_proof: proof }) });
    const response = await send(`${url()}/${path}?${search.toString()}`, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && !isUpload && { 'content-type': 'application/json' }),
      },
      body: isUpload ? body : JSON.stringify(body),
      redirect: 'manual',
    });

    const answer: unknown = await response.json().catch(() => undefined);
    const refusal = z.object({ error: metaError }).safeParse(answer).data;
    if (refusal) throw new GraphError(refusal.error, verdictOn(refusal.error));
    if (!response.ok) throw new Error(`Meta answered HTTP ${response.status}`);
    return schema.parse(answer);
  };
}
