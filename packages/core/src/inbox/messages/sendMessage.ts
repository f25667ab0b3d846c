import { Ack, messageText, signatureOf } from '@balcao/contracts';
import { z } from 'zod';
import { readSettings } from '../../accounts/settings/index.ts';
import { User } from '../../accounts/users/index.ts';
import type { MessageContent } from '../../channels/transport/index.ts';
import { asCustomer, findContact } from '../../contacts/records/index.ts';
import { personIdOf, type Actor } from '../../infra/access/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { config, now } from '../../infra/runtime/index.ts';
import { namingKey, type Ticket } from '../tickets/index.ts';
import { fitToChannel } from './fitToChannel.ts';
import type { Message } from './Message.ts';
import type { MessageView } from './messageView.ts';
import { enqueue, type Sender } from './outbox.ts';
import { addMessage, toTheSecond } from './saveMessage.ts';
import { fillVariables } from './variables.ts';

export type Outgoing = MessageContent &
  Partial<
    Pick<Message, 'clientId' | 'clientDigest' | 'forwardedFrom' | 'quotedId' | 'fileId' | 'fallbackFileId'>
  >;

/** The one way out, for agents, bots and other systems alike. Takes a locked ticket. Gives the parts in which its channel takes it. */
export async function sendMessage(
  actor: Actor,
  ticket: Ticket,
  origin: Sender,
  outgoing: Outgoing,
): Promise<MessageView[]> {
  const { ahead, last } = await fitToChannel(ticket.connectionId, outgoing);
  const { campaign, isTest } = outgoing.details ?? {};
  const texts = ahead.map((body): Outgoing => ({ mediaType: 'chat', body, details: { campaign, isTest } }));
  const sent: MessageView[] = [];
  for (const part of [...texts, last]) {
    const details = sent[0] ? { ...part.details, continues: sent[0].id } : part.details;
    sent.push(await addToOutbox(actor, ticket, origin, { ...part, details }));
  }
  return sent;
}

async function addToOutbox(
  actor: Actor,
  ticket: Ticket,
  sender: Sender,
  outgoing: Outgoing,
): Promise<MessageView> {
  const origin = sender === 'agent' && actor.key ? 'api' : sender;
  const { lastMessageAt } = ticket;
  const message = await addMessage(ticket, {
    ...outgoing,
    fromMe: true,
    origin,
    userId: personIdOf(actor),
    formerNames: namingKey(actor, 'user_id'),
    ack: Ack.pending,
    // Processes' clocks differ, and a reply must not sort above what it answers.
    sentAt: toTheSecond(lastMessageAt && lastMessageAt > now() ? lastMessageAt : now()),
  });
  if (!outgoing.details?.sentWith) await enqueue(ticket, message.id, origin);
  return message;
}

/** `variables` are a flow's own, beside the contact's fields. */
export async function variableFillerOf(
  actor: Actor,
  { contactId, protocol }: Ticket,
  sender: Sender,
  variables: Record<string, string> = {},
) {
  const known = await asCustomer(await findContact(actor, contactId));
  const customer = { ...known, fields: { ...known.fields, ...variables } };
  const { timeZone } = await readSettings(actor);
  return (text: string) => fillVariables(text, { customer, protocol, instant: now(), timeZone }, sender);
}

async function withVariables(actor: Actor, ticket: Ticket, text: string, sender: Sender): Promise<string> {
  if (!text.includes('{')) return text;
  const author = sender === 'agent' && (await User.findByPk(actor.userId));
  const signature = author && text.startsWith(signatureOf(author)) ? signatureOf(author) : '';
  return signature + (await variableFillerOf(actor, ticket, sender))(text.slice(signature.length));
}

const written = z.object({ body: messageText });

/** The text as it will leave. Refuses one that is blank or too long by then. */
export async function finalText(actor: Actor, ticket: Ticket, text: string, sender: Sender): Promise<string> {
  const { body } = parseInput(written, { body: await withVariables(actor, ticket, text, sender) });
  const limit = config().MAX_MESSAGE_LENGTH;
  if (body.length > limit) throw new AppError('ERR_MESSAGE_TOO_LONG', { values: { limit }, field: 'body' });
  return body;
}
