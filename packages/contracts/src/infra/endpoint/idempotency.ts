import { z } from 'zod';
import { download, type Endpoint } from './endpoint.ts';

export const idempotencyHeaders = z.object({
  'Idempotency-Key': z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe(
      'For 7 days, a request repeated with the same key does nothing more, and gets the same answer.',
    ),
});

/** Every POST of a caller who is known, but for a person's own account. One that names `headers` sees to it itself. */
export const isMadeIdempotent = ({ method, access, headers, output }: Endpoint): boolean =>
  method === 'POST' && access !== 'public' && access !== 'account.use' && !headers && output !== download;

export const headersOf = (endpoint: Endpoint): z.ZodObject | undefined =>
  isMadeIdempotent(endpoint) ? idempotencyHeaders : endpoint.headers;
