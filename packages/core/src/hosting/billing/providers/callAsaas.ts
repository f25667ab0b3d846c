import { z } from 'zod';
import { fetchJson, type JsonCall } from '../../../infra/http/index.ts';
import { config } from '../../../infra/runtime/index.ts';

export const asaasRecord = z.object({ id: z.string().regex(/^[\w-]+$/) });

const reason = z
  .object({ errors: z.array(z.object({ description: z.string() })) })
  .transform(({ errors }) => errors[0]?.description);

/** With the platform's key, or with a company's own. */
export const callAsaas = <Schema extends z.ZodType>(
  key: string,
  path: string,
  schema: Schema,
  { body, signal, method = body ? 'POST' : 'GET' }: Pick<JsonCall, 'body' | 'signal' | 'method'> = {},
) =>
  fetchJson(config().ASAAS_URL + path, schema, {
    method,
    headers: { access_token: key },
    body,
    reason,
    signal,
    trusted: true,
  });
