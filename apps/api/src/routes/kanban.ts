import type { api } from '@balcao/contracts';
import { addTicketTag, leaveLanes, listCards, listLanes, setTicketTags } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const kanban: Handlers<typeof api.kanban> = {
  lanes: async ({ actor }) => ({ lista: await listLanes(actor) }),
  cards: ({ actor, query }) => listCards(actor, query),
  addTag: ({ actor, params }) => addTicketTag(actor, params.ticketId, params.tagId),
  leaveLanes: ({ actor, params }) => leaveLanes(actor, params.ticketId),
  setTags: ({ actor, body }) =>
    setTicketTags(
      actor,
      body.ticketId,
      body.tags.map(({ id }) => id),
    ),
};
