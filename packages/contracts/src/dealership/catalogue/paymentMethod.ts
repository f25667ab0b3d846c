import { z } from 'zod';
import { catalogueName, recordBase } from '../../accounts/stores/index.ts';
import { clearableText } from '../../infra/endpoint/index.ts';

// What card brands, consortiums and financings share.

export const paymentMethodRecord = z.object({
  ...recordBase,
  name: z.string(),
  description: z.string(),
  active: z.boolean(),
});

export const paymentMethodDraft = z.object({
  name: catalogueName,
  description: clearableText(2000).optional(),
  active: z.boolean().optional(),
});
