import type { api } from '@balcao/contracts';
import { fileSetterOf, listQueueOptions, queueOptionService, readSources, simulate } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { oneFile, resourceHandlers, savingWithFiles } from '../resource.ts';

export const bots: Handlers<typeof api.bots> = {
  sources: ({ actor, params }) => readSources(actor, params.id),
  simulate: ({ actor, body }) => simulate(actor, body),
};

export const queueOptions: Handlers<typeof api.queueOptions> = {
  ...resourceHandlers(queueOptionService),
  ...savingWithFiles(queueOptionService, oneFile(fileSetterOf(queueOptionService))),
  list: ({ actor, query }) => listQueueOptions(actor, query),
};
