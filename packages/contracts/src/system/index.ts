import { z } from 'zod';
import { endpoint } from '../endpoint/index.ts';

export const VERSION = '6.0.0';

export const systemEndpoints = {
  health: endpoint({
    summary: 'Answer 200 once the database, Redis and a worker are there',
    method: 'GET',
    path: '/health',
    access: 'public',
    output: z.object({ status: z.literal('ok') }),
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
