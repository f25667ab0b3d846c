import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';

export const VERSION = '6.0.0';

export const systemEndpoints = {
  health: endpoint({
    summary: 'Answer 200 while the database, Redis, a worker and some free disk are there',
    method: 'GET',
    path: '/health',
    access: 'public',
    output: z.object({
      status: z.enum(['ok', 'degraded']).describe('Degraded: uploads are refused, and all else works.'),
      disk: z.enum(['ok', 'low', 'reserve']),
    }),
  }),
  version: endpoint({
    summary: "Read the product's version",
    method: 'GET',
    path: '/version',
    access: 'public',
    output: z.object({ version: z.string() }),
  }),
  openApi: endpoint({
    summary: 'Read this document',
    method: 'GET',
    path: '/openapi.json',
    access: 'public',
    output: z.record(z.string(), z.unknown()),
  }),
};
