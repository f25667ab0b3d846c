import type { api } from '@balcao/contracts';
import { removeTwoStepOf, userService } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { resourceHandlers } from './resource.ts';

export const users: Handlers<typeof api.users> = {
  ...resourceHandlers(userService),
  removeTwoStep: ({ actor, params }) => removeTwoStepOf(actor, params.id),
  listAll: ({ actor, query }) => userService.listAll(actor, query),
};
