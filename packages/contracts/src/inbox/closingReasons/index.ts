import { z } from 'zod';
import { formName, resource } from '../../infra/endpoint/index.ts';

export const closingReasons = resource({
  name: 'closingReason',
  path: '/closing-reasons',
  listKey: null,
  read: 'directory.read',
  manage: 'settings.manage',
  record: z.object({ id: z.int(), name: z.string() }).meta({ id: 'ClosingReason' }),
  draft: z.object({ name: formName }),
});

export type ClosingReason = z.output<typeof closingReasons.record>;

export const closingReasonEndpoints = closingReasons.endpoints;
