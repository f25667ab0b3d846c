import { asksForChanges, type api } from '@balcao/contracts';
import {
  changeThread,
  changeTicket,
  countTickets,
  deleteTicket,
  listChangedTickets,
  listTickets,
  listWaysTo,
  markTicketRead,
  runAction,
  savedViewService,
  showTicketWithContact,
  startTicket,
  wakeTicket,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted, resourceHandlers } from '../resource.ts';

export const tickets: Handlers<typeof api.tickets> = {
  list: ({ actor, query }) => (asksForChanges(query) ? listChangedTickets : listTickets)(actor, query),
  counts: ({ actor, query }) => countTickets(actor, query),
  show: ({ actor, params }) => showTicketWithContact(actor, params),
  showByUuid: ({ actor, params }) => showTicketWithContact(actor, params),
  update: ({ actor, params, body }) => changeTicket(actor, params.id, body),
  create: ({ actor, body }) => startTicket(actor, body),
  connections: ({ actor, params }) => listWaysTo(actor, params.id),
  remove: ({ actor, params, language }) => deleteTicket(actor, params.id).then(() => deleted(language)),
  snooze: ({ actor, params, body }) => runAction(actor, 'ticket.snooze', params.id, body),
  wake: ({ actor, params }) => wakeTicket(actor, params.id),
  changeThread: ({ actor, params, body }) => changeThread(actor, params.id, body),
  markRead: ({ actor, params }) => markTicketRead(actor, params.id),
};

export const savedViews: Handlers<typeof api.savedViews> = resourceHandlers(savedViewService);
