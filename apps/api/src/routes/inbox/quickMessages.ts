import type { api } from '@balcao/contracts';
import { listOfferedQuickMessages, quickMessageService, setQuickMessageFile } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { oneFile, onlyFile, resourceHandlers, savingWithFiles } from '../resource.ts';

export const quickMessages: Handlers<typeof api.quickMessages> = {
  ...resourceHandlers(quickMessageService),
  ...savingWithFiles(quickMessageService, oneFile(setQuickMessageFile)),
  listAll: ({ actor }) => listOfferedQuickMessages(actor),
  attach: ({ actor, params, files }) => setQuickMessageFile(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setQuickMessageFile(actor, params.id, null),
};
