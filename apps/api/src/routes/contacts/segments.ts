import type { api } from '@balcao/contracts';
import { countContacts, segmentService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const segments: Handlers<typeof api.segments> = {
  ...resourceHandlers(segmentService),
  async show({ actor, params: { id } }) {
    const { name, filter } = await segmentService.show(actor, id);
    return { id, name, filter, ...(await countContacts(actor, { segmentId: id })) };
  },
};
