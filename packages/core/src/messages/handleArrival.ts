import { Ack } from '@balcao/contracts';
import { systemOf } from '../access/index.ts';
import {
  settleArrival,
  wakeArrivalsAwaiting,
  type Arrival,
  type ChannelEvent,
  type IncomingMessage,
  type Receipt,
} from '../channels/index.ts';
import { recogniseContact } from '../contacts/index.ts';
import { storable, transaction } from '../database/index.ts';
import { lockTicket, saveTicket, ticketForCustomer, ticketForOutbound } from '../tickets/index.ts';
import { Message } from './Message.ts';
import { addMessage, lockMessage, previewOf, saveMessage, toTheSecond } from './saveMessage.ts';

/** The connection on which something arrived. */
interface Source {
  companyId: number;
  connectionId: number;
}

/** Turns an arrival into contacts, tickets and messages, in one transaction. Doing it twice changes nothing. */
export const handleArrival = (source: Source, arrival: Arrival, events: ChannelEvent[]): Promise<void> =>
  transaction(async () => {
    let awaited: string | undefined;
    for (const event of storable(events)) {
      if (event.type === 'message') await receiveMessage(source, event, arrival.receivedAt);
      else if (!(await applyReceipt(source, event))) awaited = event.channelId;
    }
    await settleArrival(arrival, awaited);
  });

export async function receiveMessage(
  source: Source,
  incoming: IncomingMessage,
  receivedAt: Date,
): Promise<void> {
  const { connectionId } = source;
  const { channelId, fromMe, chat, author, authorName, sentAt, content, raw } = incoming;
  const known = await lockMessage({ connectionId, channelId, fromMe });
  if (known) return replaceStub(known, incoming);

  const sighting = { isConfirmed: true, connectionId, name: fromMe ? undefined : authorName };
  const contact = await recogniseContact(source, {
    ...sighting,
    address: chat,
    ...(chat.group && { name: undefined }),
  });
  const writer =
    author && !fromMe ? await recogniseContact(source, { ...sighting, address: author }) : contact;
  const ticket = await (fromMe ? ticketForOutbound : ticketForCustomer)(source, contact, connectionId);
  await addMessage(ticket, {
    ...content,
    channelId,
    fromMe,
    raw,
    // Should WhatsApp's clock run ahead of ours, the answer would otherwise sort above its question.
    sentAt: toTheSecond(sentAt && sentAt < receivedAt ? sentAt : receivedAt),
    ...(fromMe
      ? { origin: 'phone', ack: Ack.sent }
      : { origin: 'customer', ack: Ack.delivered, contactId: writer.id }),
  });
  await wakeArrivalsAwaiting(connectionId, channelId);
}

/** A redelivery changes nothing, unless it brings what could not be decrypted the first time. */
async function replaceStub(stub: Message, { content, raw }: IncomingMessage): Promise<void> {
  if (stub.mediaType !== 'ciphertext' || content.mediaType === 'ciphertext') return;
  const ticket = await lockTicket(systemOf(stub), stub.ticketId);
  const latest = await Message.findOne({
    attributes: ['id'],
    where: { ticketId: ticket.id },
    order: [
      ['sentAt', 'DESC'],
      ['id', 'DESC'],
    ],
  });
  if (latest?.id === stub.id) await saveTicket(ticket, { lastMessage: previewOf(content.body) });
  await saveMessage(stub, { ...content, raw });
}

/** False when the message has not come yet. */
async function applyReceipt({ connectionId }: Source, { channelId, ack }: Receipt): Promise<boolean> {
  const message = await lockMessage({ connectionId, channelId, fromMe: true });
  if (message && ack > message.ack) await saveMessage(message, { ack, failure: null });
  return message !== null;
}
