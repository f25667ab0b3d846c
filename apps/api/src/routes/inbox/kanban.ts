import type { api } from '@balcao/contracts';
import { leaveLanes, listCards, listLanes, runAction, setTicketTags } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const kanban: Handlers<typeof api.kanban> = {
  lanes: async ({ actor }) => ({ lista: await listLanes(actor) }),
  cards: ({ actor, query }) => listCards(actor, query),
  addTag: ({ actor, params }) => runAction(actor, 'ticket.tag', params.ticketId, { tagId: params.tagId }),
  leaveLanes: ({ actor, params }) => leaveLanes(actor, params.ticketId),
  setTags: ({ actor, body }) =>
    setTicketTags(
      actor,
      body.ticketId,
      body.tags.map(({ id }) => id),
    ),
};
