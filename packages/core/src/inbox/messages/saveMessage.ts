import { Ack } from '@balcao/contracts';
import type { MessageContent } from '../../channels/transport/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import {
  forChange,
  inserting,
  prepared,
  queryOne,
  sql,
  updateRecord,
  type FieldsOf,
} from '../../infra/database/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { extensionPoint, now } from '../../infra/runtime/index.ts';
import {
  agentReplied,
  audienceOf,
  awake,
  lockTicket,
  saveTicket,
  viewTicket,
  type Ticket,
  type TicketView,
} from '../tickets/index.ts';
import { readersOfQuote, withWholeQuote } from './distantQuotes.ts';
import { emitMessageChange, type MessageChange } from './events.ts';
import { Message } from './Message.ts';
import { messageViewsOf, viewMessage, type MessageView } from './messageView.ts';

const PREVIEW_LENGTH = 255;

/** WhatsApp gives no more than seconds, so ours must not sort after a reply from the same second. */
export const toTheSecond = (instant: Date): Date => new Date(Math.floor(instant.getTime() / 1000) * 1000);

/** A message in a few words. */
export function gistOf({ mediaType, body, details = {} }: MessageContent): string {
  const { location, media, buttons } = details;
  const text = location
    ? (location.name ?? location.address)
    : body || (mediaType === 'application' && media?.name) || buttons?.[0]?.text;
  return (text || '').slice(0, PREVIEW_LENGTH).replace(/\p{Surrogate}$/u, '');
}

export const previewOf = (message: (MessageContent & { fromMe: boolean }) | null) => ({
  lastMessage: message ? gistOf(message) : '',
  lastMessageType: message?.mediaType ?? 'chat',
  lastMessageFromMe: message?.fromMe ?? false,
});

/** Adds a message to a locked ticket, and tells those who see it. */
export async function addMessage(ticket: Ticket, fields: FieldsOf<Message>): Promise<MessageView> {
  const { companyId, connectionId } = ticket;
  const insertion = inserting(Message, { ...fields, companyId, connectionId, ticketId: ticket.id });
  const message = await queryOne<MessageView>(
    prepared(sql`WITH added AS (${insertion}) ${messageViewsOf(sql`added`)}`),
  );
  const { createdAt: sentAt, origin } = message;
  const isLatest = sentAt >= (ticket.lastMessageAt ?? sentAt);
  if (origin === 'campaign') {
    // A conversation in progress keeps its place and its preview.
    if (ticket.status === 'closed' && isLatest)
      await ticket.update({ ...previewOf(message), lastMessageAt: sentAt }, { silent: true });
    return publishChange({
      action: 'create',
      message,
      ticket: await viewTicket(ticket.id),
    });
  }

  const wasWaiting = Boolean(ticket.waitingSince);
  const ticketView = await saveTicket(ticket, {
    ...(isLatest && { ...previewOf(message), lastMessageAt: sentAt }),
    ...(origin === 'customer' &&
      ticket.status !== 'closed' &&
      !(message.details.isAutoReply && fields.isHandled) && {
        unreadMessages: ticket.unreadMessages + 1,
        waitingSince: ticket.waitingSince ?? sentAt,
        ...awake,
      }),
    // Only a person's answer ends the wait.
    ...(origin === 'agent' && { waitingSince: null }),
    // Whoever answered on the company's phone has read the conversation there.
    ...(origin === 'phone' && isLatest && { unreadMessages: 0, waitingSince: null }),
  });
  if (wasWaiting && !ticket.waitingSince)
    await agentReplied.emit(
      { companyId, userId: fields.userId ?? undefined },
      { ticket, at: origin === 'phone' ? sentAt : now() },
    );
  return publishChange({ action: 'create', message, ticket: ticketView });
}

/** Changes a locked message, and tells those who see it. */
export async function saveMessage(message: Message, changes: FieldsOf<Message>): Promise<MessageView> {
  const isAckChanged = (changes.ack ?? message.ack) !== message.ack;
  const isDecrypted =
    message.mediaType === 'ciphertext' && (changes.mediaType ?? 'ciphertext') !== 'ciphertext';
  const changesTheRow =
    'body' in changes ||
    'isDeleted' in changes ||
    (isAckChanged && message.origin !== 'campaign' && [changes.ack, message.ack].includes(Ack.failed));
  const view = await updateRecord<MessageView>(
    message,
    { ...changes, revision: message.revision + 1 },
    messageViewsOf,
  );
  const ticket = await (changesTheRow ? refreshPreview(message) : viewTicket(message.ticketId));
  return publishChange({ action: 'update', message: view, ticket, isAckChanged, isDecrypted });
}

export const beforeMessageDiscarded = extensionPoint<Message>();

/** Removes a locked message that never left. */
export async function discardMessage(message: Message): Promise<MessageView> {
  const view = await viewMessage(message.id);
  await beforeMessageDiscarded.run(message);
  await message.destroy();
  return publishChange({
    action: 'delete',
    message: { ...view, isDeleted: true, revision: view.revision + 1 },
    ticket: await refreshPreview(message),
  });
}

/** Removes messages from the outbox and the thread, unless one of them may have left. */
export async function withdrawMessages(ids: number[]): Promise<boolean> {
  const messages = await Message.findAll({ where: { id: ids }, order: ['id'], ...forChange });
  // A message gets its WhatsApp id just before the first attempt.
  if (messages.length < ids.length || messages.some(({ channelId }) => channelId !== null)) return false;
  for (const message of messages) await discardMessage(message);
  return true;
}

export async function refreshPreview(message: Message): Promise<TicketView> {
  const ticket = await lockTicket(systemOf(message), message.ticketId);
  const latest = await Message.findOne({
    where: { ticketId: ticket.id, isDeleted: false },
    order: [
      ['sentAt', 'DESC'],
      ['id', 'DESC'],
    ],
  });
  return saveTicket(ticket, previewOf(latest), { silent: true });
}

async function publishChange(change: MessageChange): Promise<MessageView> {
  const { action, message, ticket } = change;
  // A campaign writes in thousands of closed tickets, which nobody is watching.
  const isUnwatched =
    message.origin === 'campaign' &&
    ticket.status === 'closed' &&
    (action === 'create' || change.isAckChanged);
  const whole = withWholeQuote(message);
  if (!isUnwatched) {
    const event = { action, message, ticket, contact: ticket.contact };
    const readers = (await readersOfQuote(message, ticket)).map(room.user);
    publish('appMessage', { ...audienceOf(ticket), except: readers }, event);
    if (readers.length > 0)
      publish('appMessage', { companyId: ticket.companyId, rooms: readers }, { ...event, message: whole });
  }
  await emitMessageChange({ ...change, message: whole });
  return message;
}
