import type { api } from '@balcao/contracts';
import { tellPresence } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const presence: Handlers<typeof api.presence> = {
  tell: ({ actor, params, body }) => tellPresence(actor, params.id, body.activity),
};
