import type { api } from '@balcao/contracts';
import { createTask, listTasks, taskService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { recordHandlers } from '../resource.ts';

export const tasks: Handlers<typeof api.tasks> = {
  ...recordHandlers(taskService),
  list: ({ actor, query }) => listTasks(actor, query),
  create: ({ actor, body }) => createTask(actor, body),
};
