import type { api } from '@balcao/contracts';
import { removeTwoStepOf, updateUser, userService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const users: Handlers<typeof api.users> = {
  ...resourceHandlers(userService),
  update: ({ actor, params, body }) => updateUser(actor, params.id, body),
  removeTwoStep: ({ actor, params }) => removeTwoStepOf(actor, params.id),
  listAll: ({ actor, query }) => userService.listAll(actor, query),
};
