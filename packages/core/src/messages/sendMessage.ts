import { Ack, messageText, type MessageDraft } from '@balcao/contracts';
import { z } from 'zod';
import type { Actor, UserActor } from '../access/index.ts';
import { Contact } from '../contacts/index.ts';
import { findOwned, forChange, transaction } from '../database/index.ts';
import { AppError, parseInput } from '../errors/index.ts';
import { config, now } from '../runtime/index.ts';
import { readSettings } from '../settings/index.ts';
import { lockVisibleTicket, type Ticket } from '../tickets/index.ts';
import { Message } from './Message.ts';
import { viewMessage, type MessageView } from './messageView.ts';
import { enqueue, type Sender } from './outbox.ts';
import { addMessage, saveMessage, toTheSecond } from './saveMessage.ts';
import { fillVariables, hasVariables } from './variables.ts';

export const replyInTicket = (
  actor: UserActor,
  ticketId: number,
  draft: MessageDraft,
): Promise<MessageView> =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, ticketId);
    const earlier =
      draft.clientId && (await Message.findOne({ where: { ticketId, clientId: draft.clientId } }));
    if (earlier) return viewMessage(earlier.id);
    if (ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');
    return sendMessage(actor, ticket, 'agent', draft);
  });

/** The one way out, for agents, bots and other systems alike. Takes a locked ticket. */
export async function sendMessage(
  actor: Actor,
  ticket: Ticket,
  origin: Sender,
  draft: MessageDraft,
): Promise<MessageView> {
  const { lastMessageAt } = ticket;
  const message = await addMessage(ticket, {
    body: await finalText(actor, ticket, draft.body),
    mediaType: 'chat',
    clientId: draft.clientId,
    fromMe: true,
    origin,
    userId: actor.userId,
    ack: Ack.pending,
    // Processes' clocks differ, and a reply must not sort above what it answers.
    sentAt: toTheSecond(lastMessageAt && lastMessageAt > now() ? lastMessageAt : now()),
  });
  await enqueue(ticket, message.id, origin);
  return message;
}

/** Sends a failed message again under the same id, so that it cannot arrive twice. */
export const retryMessage = (actor: UserActor, id: number): Promise<MessageView> =>
  transaction(async () => {
    const message = await findOwned(
      Message,
      { companyId: actor.companyId, id },
      'ERR_NO_MESSAGE_FOUND',
      forChange,
    );
    const ticket = await lockVisibleTicket(actor, message.ticketId);
    if (message.ack === Ack.pending) return viewMessage(id);
    if (message.ack !== Ack.failed) throw new AppError('ERR_MESSAGE_NOT_FAILED');
    await enqueue(ticket, id, 'agent');
    return saveMessage(message, { ack: Ack.pending, failure: null, connectionId: ticket.connectionId });
  });

export async function withVariables(
  actor: Actor,
  { contactId, protocol }: Ticket,
  text: string,
): Promise<string> {
  if (!hasVariables(text)) return text;
  const { name } = await findOwned(
    Contact,
    { companyId: actor.companyId, id: contactId },
    'ERR_NO_CONTACT_FOUND',
  );
  const { timeZone } = await readSettings(actor);
  return fillVariables(text, { name, protocol, instant: now(), timeZone });
}

async function finalText(actor: Actor, ticket: Ticket, text: string): Promise<string> {
  const { body } = parseInput(z.object({ body: messageText }), {
    body: await withVariables(actor, ticket, text),
  });
  const limit = config().MAX_MESSAGE_LENGTH;
  if (body.length > limit) throw new AppError('ERR_MESSAGE_TOO_LONG', { values: { limit }, field: 'body' });
  return body;
}
