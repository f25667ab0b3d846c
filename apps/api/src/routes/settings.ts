import type { api } from '@balcao/contracts';
import { changeSetting, listSettings } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const settings: Handlers<typeof api.settings> = {
  list: ({ actor }) => listSettings(actor),
  update: ({ actor, params, body }) => changeSetting(actor, params.key, body.value),
};
