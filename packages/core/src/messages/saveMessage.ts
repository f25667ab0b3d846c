import { forChange, type FieldsOf } from '../database/index.ts';
import { publish } from '../live/index.ts';
import { audienceOf, saveTicket, viewTicket, type Ticket, type TicketView } from '../tickets/index.ts';
import { Message } from './Message.ts';
import { viewMessage, type MessageView } from './messageView.ts';

const PREVIEW_LENGTH = 255;

/** WhatsApp gives no more than seconds, so ours must not sort after a reply from the same second. */
export const toTheSecond = (instant: Date): Date => new Date(Math.floor(instant.getTime() / 1000) * 1000);

export const previewOf = (body: string): string =>
  body.slice(0, PREVIEW_LENGTH).replace(/\p{Surrogate}$/u, '');

/** Adds a message to a locked ticket, and tells those who see it. */
export async function addMessage(ticket: Ticket, fields: FieldsOf<Message>): Promise<MessageView> {
  const { companyId, connectionId } = ticket;
  const message = await Message.create({ ...fields, companyId, connectionId, ticketId: ticket.id });
  const { body, sentAt, origin } = message;
  const isLatest = sentAt >= (ticket.lastMessageAt ?? sentAt);
  const ticketView = await saveTicket(ticket, {
    ...(isLatest && { lastMessage: previewOf(body), lastMessageAt: sentAt }),
    ...(origin === 'customer' && { unreadMessages: ticket.unreadMessages + 1 }),
    // Whoever answered on the company's phone has read the conversation there.
    ...(origin === 'phone' && isLatest && { unreadMessages: 0 }),
  });
  return announce('create', message, ticketView);
}

export const lockMessage = (where: FieldsOf<Message>): Promise<Message | null> =>
  Message.findOne({ where, ...forChange });

/** Changes a locked message, and tells those who see it. */
export async function saveMessage(message: Message, changes: FieldsOf<Message>): Promise<MessageView> {
  await message.update({ ...changes, revision: message.revision + 1 });
  return announce('update', message, await viewTicket(message.ticketId));
}

async function announce(
  action: 'create' | 'update',
  { id }: Message,
  ticket: TicketView,
): Promise<MessageView> {
  const message = await viewMessage(id);
  publish('appMessage', audienceOf(ticket), { action, message, ticket, contact: ticket.contact });
  return message;
}
