import type { api } from '@balcao/contracts';
import { dismissAlert, listAlerts } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const alerts: Handlers<typeof api.alerts> = {
  list: ({ actor, language }) => listAlerts(actor, language),

  async dismiss({ actor, params, language }) {
    await dismissAlert(actor, params.id);
    return listAlerts(actor, language);
  },
};
