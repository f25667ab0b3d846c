import type { api } from '@balcao/contracts';
import { authorize, changeSetting, listSettings } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const settings: Handlers<typeof api.settings> = {
  list: ({ actor }) => listSettings(actor),
  update({ actor, params, body }) {
    if (params.key === 'campaignsEnabled') authorize(actor, 'platform.manage');
    return changeSetting(actor, params.key, body.value);
  },
};
