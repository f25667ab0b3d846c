import type { api } from '@balcao/contracts';
import { publishAgentActivity } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const presence: Handlers<typeof api.presence> = {
  tell: ({ actor, params, body }) => publishAgentActivity(actor, params.id, body.activity),
};
