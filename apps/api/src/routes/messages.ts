import type { api } from '@balcao/contracts';
import {
  deleteMessage,
  editMessage,
  forwardMessage,
  listMessages,
  reactToMessage,
  recordPeek,
  replyInTicket,
  retryMessage,
} from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';

export const messages: Handlers<typeof api.messages> = {
  async list({ actor, params, query, request }) {
    const page = await listMessages(actor, params.ticketId, query);
    await recordPeek(actor, page.ticket, request.ip);
    return page;
  },
  send: ({ actor, params, body, files }) => replyInTicket(actor, params.ticketId, body, files),
  edit: ({ actor, params, body }) => editMessage(actor, params.id, body.body),
  remove: ({ actor, params }) => deleteMessage(actor, params.id),
  react: ({ actor, params, body }) => reactToMessage(actor, params.id, body.emoji),
  forward: ({ actor, params, body }) => forwardMessage(actor, params.id, body),
  retry: ({ actor, params }) => retryMessage(actor, params.id),
};
