import type { api } from '@balcao/contracts';
import { listMessages, replyInTicket, retryMessage } from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const messages: Handlers<typeof api.messages> = {
  list: ({ actor, params, query }) => listMessages(actor, params.ticketId, query),
  send: ({ actor, params, body }) => replyInTicket(actor, params.ticketId, body),
  retry: ({ actor, params }) => retryMessage(actor, params.id),
};
