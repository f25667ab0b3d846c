import type { api } from '@balcao/contracts';
import {
  asReadBy,
  deleteMessage,
  editMessage,
  forwardMessage,
  listChangedMessages,
  listMessages,
  reactToMessage,
  recordTicketViewed,
  replyInTicket,
  retryMessage,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const messages: Handlers<typeof api.messages> = {
  async list({ actor, params, query }) {
    const page = await listMessages(actor, params.ticketId, query);
    await recordTicketViewed(actor, page.ticket);
    return page;
  },
  listChanged: ({ actor, query }) => listChangedMessages(actor, query),
  send: async ({ actor, params, body, files }) =>
    asReadBy(actor, await replyInTicket(actor, params.ticketId, body, files)),
  edit: async ({ actor, params, body }) => asReadBy(actor, await editMessage(actor, params.id, body.body)),
  remove: async ({ actor, params }) => asReadBy(actor, await deleteMessage(actor, params.id)),
  react: async ({ actor, params, body }) =>
    asReadBy(actor, await reactToMessage(actor, params.id, body.emoji)),
  forward: ({ actor, params, body }) => forwardMessage(actor, params.id, body),
  retry: async ({ actor, params }) => asReadBy(actor, await retryMessage(actor, params.id)),
};
