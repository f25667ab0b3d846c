import { z } from 'zod';
import { trackedLinks } from './origins/index.ts';
import { pipelines } from './pipelines/index.ts';
import { products } from './products/index.ts';

export const salesTopics = {
  // These two say only what to read again, since each reader sees their own.
  charge: z.object({ action: z.literal('update'), chargeId: z.int(), contactId: z.int().nullable() }),
  deal: z.object({
    action: z.enum(['create', 'update', 'delete']),
    dealId: z.int(),
    contactId: z.int().nullable(),
  }),
  pipeline: pipelines.event,
  product: products.event,
  trackedLink: trackedLinks.event,
};
