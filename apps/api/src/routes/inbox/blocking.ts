import type { api } from '@balcao/contracts';
import { setBlocked } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const blocking: Handlers<typeof api.blocking> = {
  block: ({ actor, params }) => setBlocked(actor, params.id, true),
  unblock: ({ actor, params }) => setBlocked(actor, params.id, false),
};
