import type { api } from '@balcao/contracts';
import { decideHeldWork, listHeldWork } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const heldWork: Handlers<typeof api.heldWork> = {
  list: ({ actor }) => listHeldWork(actor),
  release: ({ actor, body }) => decideHeldWork(actor, 'release', body),
  discard: ({ actor, body }) => decideHeldWork(actor, 'discard', body),
};
