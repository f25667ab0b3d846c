import { z } from 'zod';
import { formName, resource } from '../../infra/endpoint/index.ts';

export const MOST_STAGES = 15;

export const pipelines = resource({
  name: 'pipeline',
  path: '/pipelines',
  listKey: null,
  read: 'deals.manage',
  manage: 'sales.manage',
  record: z
    .object({ id: z.int(), name: z.string(), stages: z.array(z.object({ id: z.int(), name: z.string() })) })
    .meta({ id: 'Pipeline' }),
  draft: z.object({
    name: formName,
    stages: z
      .array(
        z.object({
          id: z.int().optional().describe('Of one that it already has.'),
          name: z.string().trim().min(1).max(50),
        }),
      )
      .min(1)
      .max(MOST_STAGES)
      .describe('In order. One that is left out is deleted, unless it has open deals.'),
  }),
});
export type Pipeline = z.output<typeof pipelines.record>;

export const pipelineEndpoints = pipelines.endpoints;
