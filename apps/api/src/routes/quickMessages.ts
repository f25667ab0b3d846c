import type { api } from '@balcao/contracts';
import { listOfferedQuickMessages, quickMessageService, setQuickMessageFile } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { onlyFile } from '../http/uploads.ts';
import { resourceHandlers } from './resource.ts';

export const quickMessages: Handlers<typeof api.quickMessages> = {
  ...resourceHandlers(quickMessageService),
  listAll: ({ actor }) => listOfferedQuickMessages(actor),
  attach: ({ actor, params, files }) => setQuickMessageFile(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setQuickMessageFile(actor, params.id, null),
};
