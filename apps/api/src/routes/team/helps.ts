import type { api } from '@balcao/contracts';
import { helpService, listHelps } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const helps: Handlers<typeof api.helps> = {
  ...resourceHandlers(helpService),
  listAll: ({ query }) => listHelps(query),
};
