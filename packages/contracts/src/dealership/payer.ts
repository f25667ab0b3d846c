import { z } from 'zod';
import { clearableText } from '../endpoint/index.ts';
import { stamped } from './catalogue.ts';
import { catalogueName } from './fields.ts';

// What card brands, consortiums and financings share.

export const payerRecord = z.object({
  ...stamped,
  name: z.string(),
  description: z.string(),
  active: z.boolean(),
});

export const payerDraft = z.object({
  name: catalogueName,
  description: clearableText(2000).optional(),
  active: z.boolean().optional(),
});
