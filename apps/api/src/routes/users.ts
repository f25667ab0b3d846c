import type { api } from '@balcao/contracts';
import { userService } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { resourceHandlers } from './resource.ts';

export const users: Handlers<typeof api.users> = {
  ...resourceHandlers(userService),
  listAll: ({ actor }) => userService.listAll(actor),
};
