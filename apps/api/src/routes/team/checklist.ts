import type { api } from '@balcao/contracts';
import { endChecklist, readChecklist } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const checklist: Handlers<typeof api.checklist> = {
  show: ({ actor }) => readChecklist(actor),

  async dismiss({ actor }) {
    await endChecklist(actor);
    return readChecklist(actor);
  },
};
