import { Ack, type MessageDetails, type QuotedMessage } from '@balcao/contracts';
import { openReplyWindow } from '../../channels/connections/index.ts';
import type { IncomingMessage, MessageContent, Source } from '../../channels/transport/index.ts';
import { labelIdentity } from '../../contacts/identities/index.ts';
import {
  findOrCreateContact,
  identifyContact,
  learnOrigin,
  type Contact,
} from '../../contacts/records/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import type { FieldsOf } from '../../infra/database/index.ts';
import { scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import {
  awake,
  lockTicket,
  replyToSender,
  saveTicket,
  ticketForCustomer,
  ticketForOutbound,
  type Ticket,
} from '../tickets/index.ts';
import { withCardsRead } from './cards.ts';
import { storeChatTimer } from './chatTimers.ts';
import { downloadMedia } from './downloadMedia.ts';
import { findInChat, lockMessage } from './findMessages.ts';
import type { Message } from './Message.ts';
import type { MessageView } from './messageView.ts';
import { followThread, lockCustomer, openingOf, placeInThread } from './placeInThread.ts';
import { addMessage, discardMessage, gistOf, saveMessage, toTheSecond } from './saveMessage.ts';

export interface CustomerMessage {
  ticket: Ticket;
  contact: Contact;
  body: string;
}

export interface Interception {
  /** Added to the message's own. */
  details: MessageDetails;
  /** It was an answer to the interceptor, and is nothing for a bot. */
  isHandled: boolean;
}

/** A customer's message is about to be stored. The contact and the ticket are locked. */
export const inboundInterceptors = extensionPoint<CustomerMessage, Interception | undefined>();

export interface ArrivingMessage {
  source: Source;
  contact: Contact;
  content: MessageContent;
  /** What stood for it while it could not be decrypted. */
  stub: Message | null;
}

/** For a message that is no customer's. The router has locked the ticket, and removed the stub. */
export interface Route {
  ticket: Ticket;
  details: MessageDetails;
}

/** Somebody's message is about to be given a ticket. The contact is locked. */
export const inboundRouters = extensionPoint<ArrivingMessage, Route | undefined>();

/** A redelivery changes nothing, unless it brings what could not be decrypted the first time. */
export async function receiveMessage(
  source: Source,
  given: IncomingMessage,
  receivedAt: Date,
): Promise<MessageView | undefined> {
  const { connectionId } = source;
  const stub = await lockEarlierCopy(source, given);
  if (stub && (stub.mediaType !== 'ciphertext' || given.content.mediaType === 'ciphertext')) return undefined;
  const incoming = await placeInThread(source, given);
  const {
    channelId,
    fromMe,
    chat,
    author,
    authorName,
    sentAt,
    content,
    timer,
    fileId,
    attachments = [],
  } = incoming;

  const observed = { isConfirmed: true, connectionId, name: fromMe ? undefined : authorName };
  const { contact, identities } = await (incoming.joins
    ? lockCustomer(source, incoming.joins)
    : identifyContact(source, {
        ...observed,
        address: chat,
        ...((chat.group ?? author) && { name: undefined }),
      }));
  const account = chat.account && identities[0];
  if (account && contact.isBlocked && !fromMe) return undefined;
  if (account && incoming.accountLabel) await labelIdentity(account, incoming.accountLabel);
  const fields = await fieldsOf(source, contact.id, {
    ...incoming,
    content: await withCardsRead(source, content),
  });
  // Should WhatsApp's clock run ahead of ours, the answer would otherwise sort above its question.
  const writtenAt = toTheSecond(sentAt && sentAt < receivedAt ? sentAt : receivedAt);
  const pair = { connectionId, contactId: contact.id };
  if (!fromMe) await learnOrigin(contact, content.details);
  if (incoming.opensWindow) await openReplyWindow(pair, writtenAt);
  if (timer !== undefined && timer !== (contact.timers[connectionId]?.seconds ?? 0))
    await storeChatTimer(pair, timer, sentAt ?? writtenAt);

  const [route] = fromMe
    ? []
    : (await inboundRouters.run({ source, contact, content: fields, stub })).filter(Boolean);

  async function read(ticket: Ticket): Promise<FieldsOf<Message>> {
    if (route) return { ...fields, details: { ...fields.details, ...route.details } };
    if (fromMe || content.mediaType === 'ciphertext') return fields;
    return (await inboundInterceptors.run({ ticket, contact, body: fields.body })).reduce(
      intercepted,
      fields,
    );
  }

  async function add(): Promise<MessageView | undefined> {
    const writer =
      author && !fromMe ? await findOrCreateContact(source, { ...observed, address: author }) : contact;
    if (account && writer.isBlocked && !fromMe) return undefined;
    const ticket =
      route?.ticket ??
      (await (fromMe
        ? ticketForOutbound(source, contact, connectionId)
        : ticketForCustomer(source, contact, connectionId, {
            text: content.details?.media || attachments.length > 0 ? '' : content.body,
            identityId: account?.id,
            opening: openingOf(incoming),
            isAutoReply: content.details?.isAutoReply,
          })));
    await replyToSender(ticket, identities);
    await followThread(ticket, incoming);
    const common: FieldsOf<Message> = {
      // One that opens a ticket is given to the bot, which hands it over.
      ...(content.details?.isAutoReply && ticket.lastMessageAt && { isHandled: true }),
      fromMe,
      sentAt: writtenAt,
      ...(fromMe
        ? { origin: 'phone', ack: Ack.sent }
        : { origin: 'customer', ack: Ack.delivered, contactId: writer.id }),
    };
    const added = await addMessage(ticket, { ...(await read(ticket)), ...common, channelId, fileId });
    for (const [place, attachment] of attachments.entries())
      await addMessage(ticket, { ...attachment, ...common, channelId: `${channelId}#${place + 1}` });
    return added;
  }

  const message = await (stub && !route && (await keepsItsPlace(stub))
    ? saveMessage(stub, await read(await lockTicket(source, stub.ticketId)))
    : add());
  if (message && content.details?.media && !fileId)
    await scheduleConnectionJob(connectionId, downloadMedia, { messageId: message.id });
  return message;
}

const intercepted = (fields: FieldsOf<Message>, by?: Interception): FieldsOf<Message> =>
  by
    ? {
        ...fields,
        details: { ...fields.details, ...by.details },
        isHandled: fields.isHandled || by.isHandled,
      }
    : fields;

/** A customer's message that the phone's history brought first has told nobody, so the live one takes its place. */
async function lockEarlierCopy({ connectionId }: Source, { channelId, fromMe, content }: IncomingMessage) {
  const copy = await lockMessage({ connectionId, channelId, fromMe });
  if (!copy?.details.fromHistory || fromMe || content.mediaType === 'ciphertext') return copy;
  await discardMessage(copy);
  return null;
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
): Promise<FieldsOf<Message> & MessageContent> {
  if (!quote) return { ...content, raw };
  const quotedId = await findInChat(connectionId, contactId, quote.channelId);
  if (quotedId) return { ...content, raw, quotedId };
  return { ...content, raw, details: { ...content.details, quote: quoteFromChannel(quote) } };
}

/** For the answer to a message that we do not have. */
export const quoteFromChannel = ({
  fromMe,
  content,
}: NonNullable<IncomingMessage['quote']>): QuotedMessage => ({
  id: null,
  ticketId: null,
  authorName: null,
  fromMe,
  mediaType: content.mediaType,
  body: gistOf(content),
});
