import type { api } from '@balcao/contracts';
import { changeTicket, countTickets, listTickets, markTicketRead, showTicket } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const tickets: Handlers<typeof api.tickets> = {
  list: ({ actor, query }) => listTickets(actor, query),
  counts: ({ actor, query }) => countTickets(actor, query),
  show: ({ actor, params }) => showTicket(actor, params),
  showByUuid: ({ actor, params }) => showTicket(actor, params),
  update: ({ actor, params, body }) => changeTicket(actor, params.id, body),
  markRead: ({ actor, params }) => markTicketRead(actor, params.id),
};
