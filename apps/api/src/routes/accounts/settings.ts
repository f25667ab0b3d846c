import type { api } from '@balcao/contracts';
import { assertPerson, authorize, changeSetting, listSettings } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

/** Whose bills customers are sent, and what people may do. */
const SETTINGS_OF_PEOPLE = ['asaas', 'agentsManageConnections', 'singleSession'];

export const settings: Handlers<typeof api.settings> = {
  list: ({ actor }) => listSettings(actor),
  update({ actor, params, body }) {
    if (params.key === 'campaignsEnabled') authorize(actor, 'platform.manage');
    if (SETTINGS_OF_PEOPLE.includes(params.key)) assertPerson(actor);
    return changeSetting(actor, params.key, body.value);
  },
};
