import type { api } from '@balcao/contracts';
import { listAuditEntries } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const audit: Handlers<typeof api.audit> = {
  list: ({ actor, query }) => listAuditEntries(actor, query),
};
