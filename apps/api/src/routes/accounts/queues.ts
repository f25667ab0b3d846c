import type { api } from '@balcao/contracts';
import { fileSetterOf, queueService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { oneFile, resourceHandlers, savingWithFiles } from '../resource.ts';

export const queues: Handlers<typeof api.queues> = {
  ...resourceHandlers(queueService),
  ...savingWithFiles(queueService, oneFile(fileSetterOf(queueService))),
};
