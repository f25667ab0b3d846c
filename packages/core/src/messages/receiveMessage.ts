import { Ack } from '@balcao/contracts';
import { systemOf } from '../access/index.ts';
import { addErrand, openReplyWindow, type IncomingMessage, type Source } from '../channels/index.ts';
import { recogniseContact, type Contact } from '../contacts/index.ts';
import type { FieldsOf } from '../database/index.ts';
import { step } from '../runtime/index.ts';
import {
  awake,
  lockTicket,
  saveTicket,
  ticketForCustomer,
  ticketForOutbound,
  type Ticket,
} from '../tickets/index.ts';
import { findInChat, lockMessage } from './findMessages.ts';
import type { Message } from './Message.ts';
import type { MessageView } from './messageView.ts';
import { addMessage, discardMessage, gistOf, saveMessage, toTheSecond } from './saveMessage.ts';

export interface CustomerMessage {
  ticket: Ticket;
  contact: Contact;
  /** A handler may add to its `details`. */
  content: Pick<Message, 'body'> & Partial<Pick<Message, 'details'>>;
}

/** A customer's message is about to be stored. The contact and the ticket are locked. */
export const customerWriting = step<CustomerMessage>();

/** A redelivery changes nothing, unless it brings what could not be decrypted the first time. */
export async function receiveMessage(
  source: Source,
  incoming: IncomingMessage,
  receivedAt: Date,
): Promise<MessageView | undefined> {
  const { connectionId } = source;
  const { channelId, fromMe, chat, author, authorName, sentAt, content } = incoming;
  const stub = await lockMessage({ connectionId, channelId, fromMe });
  if (stub && (stub.mediaType !== 'ciphertext' || content.mediaType === 'ciphertext')) return undefined;

  const sighting = { isConfirmed: true, connectionId, name: fromMe ? undefined : authorName };
  const contact = await recogniseContact(source, {
    ...sighting,
    address: chat,
    ...(chat.group && { name: undefined }),
  });
  const fields = await fieldsOf(source, contact.id, incoming);
  // Should WhatsApp's clock run ahead of ours, the answer would otherwise sort above its question.
  const writtenAt = toTheSecond(sentAt && sentAt < receivedAt ? sentAt : receivedAt);
  if (incoming.opensWindow) await openReplyWindow({ connectionId, contactId: contact.id }, writtenAt);

  async function read(ticket: Ticket) {
    if (!fromMe && content.mediaType !== 'ciphertext')
      await customerWriting.run({ ticket, contact, content: fields });
    return fields;
  }

  async function add(): Promise<MessageView> {
    const writer =
      author && !fromMe ? await recogniseContact(source, { ...sighting, address: author }) : contact;
    const ticket = await (fromMe
      ? ticketForOutbound(source, contact, connectionId)
      : ticketForCustomer(source, contact, connectionId, content.body));
    return addMessage(ticket, {
      ...(await read(ticket)),
      channelId,
      fromMe,
      sentAt: writtenAt,
      ...(fromMe
        ? { origin: 'phone', ack: Ack.sent }
        : { origin: 'customer', ack: Ack.delivered, contactId: writer.id }),
    });
  }

  const message = await (stub && (await keepsItsPlace(stub))
    ? saveMessage(stub, await read(await lockTicket(source, stub.ticketId)))
    : add());
  if (content.details?.media) await addErrand(connectionId, 'downloadMedia', { messageId: message.id });
  return message;
}

/** The real message must not slip unseen into a ticket that was read since its stub came, nor at all into a resolved one. */
async function keepsItsPlace(stub: Message): Promise<boolean> {
  if (stub.fromMe) return true;
  const ticket = await lockTicket(systemOf(stub), stub.ticketId);
  if (ticket.status === 'closed') await discardMessage(stub);
  else await saveTicket(ticket, { unreadMessages: ticket.unreadMessages || 1, ...awake });
  return ticket.status !== 'closed';
}

async function fieldsOf(
  { connectionId }: Source,
  contactId: number,
  { content, quote, raw }: IncomingMessage,
): Promise<FieldsOf<Message> & { body: string }> {
  if (!quote) return { ...content, raw };
  const quotedId = await findInChat(connectionId, contactId, quote.channelId);
  if (quotedId) return { ...content, raw, quotedId };
  const { fromMe, content: quoted } = quote;
  const told = {
    id: null,
    ticketId: null,
    authorName: null,
    fromMe,
    mediaType: quoted.mediaType,
    body: gistOf(quoted),
  };
  return { ...content, raw, details: { ...content.details, quote: told } };
}
