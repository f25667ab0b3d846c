import { Ack, messageText } from '@balcao/contracts';
import { z } from 'zod';
import type { Actor } from '../access/index.ts';
import type { MessageContent } from '../channels/index.ts';
import { findContact } from '../contacts/index.ts';
import { AppError, parseInput } from '../errors/index.ts';
import { config, now } from '../runtime/index.ts';
import { readSettings } from '../settings/index.ts';
import type { Ticket } from '../tickets/index.ts';
import type { Message } from './Message.ts';
import type { MessageView } from './messageView.ts';
import { enqueue, type Sender } from './outbox.ts';
import { addMessage, toTheSecond } from './saveMessage.ts';
import { fillVariables, hasVariables } from './variables.ts';

export type Outgoing = MessageContent &
  Partial<Pick<Message, 'clientId' | 'quotedId' | 'fileId' | 'fallbackFileId'>>;

/** The one way out, for agents, bots and other systems alike. Takes a locked ticket. */
export async function sendMessage(
  actor: Actor,
  ticket: Ticket,
  origin: Sender,
  outgoing: Outgoing,
): Promise<MessageView> {
  const { lastMessageAt } = ticket;
  const message = await addMessage(ticket, {
    ...outgoing,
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

export async function variableFillerOf(actor: Actor, { contactId, protocol }: Ticket) {
  const { name } = await findContact(actor, contactId);
  const { timeZone } = await readSettings(actor);
  return (text: string) => fillVariables(text, { name, protocol, instant: now(), timeZone });
}

export const withVariables = async (actor: Actor, ticket: Ticket, text: string): Promise<string> =>
  hasVariables(text) ? (await variableFillerOf(actor, ticket))(text) : text;

const written = z.object({ body: messageText });

/** The text as it will leave. Refuses one that is blank or too long by then. */
export async function finalText(actor: Actor, ticket: Ticket, text: string): Promise<string> {
  const { body } = parseInput(written, {
    body: await withVariables(actor, ticket, text),
  });
  const limit = config().MAX_MESSAGE_LENGTH;
  if (body.length > limit) throw new AppError('ERR_MESSAGE_TOO_LONG', { values: { limit }, field: 'body' });
  return body;
}
