import type { api } from '@balcao/contracts';
import { listTags, tagService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const tags: Handlers<typeof api.tags> = {
  ...resourceHandlers(tagService),
  listAll: ({ actor }) => listTags(actor),
};
