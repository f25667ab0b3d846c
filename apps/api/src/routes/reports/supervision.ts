import type { api } from '@balcao/contracts';
import { readWall } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const supervision: Handlers<typeof api.supervision> = {
  show: ({ actor, query }) => readWall(actor, query),
};
