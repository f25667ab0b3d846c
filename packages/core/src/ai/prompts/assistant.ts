import type { Language } from '@balcao/contracts';
import { LONGEST_LINE } from '../../automation/index.ts';
import { asCustomer, findContact } from '../../contacts/records/index.ts';
import {
  asReadBy,
  findMessage,
  viewMessage,
  type Message,
  type MessageView,
} from '../../inbox/messages/index.ts';
import { findVisibleTicket, type Ticket } from '../../inbox/tickets/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { complete } from './complete.ts';
import { fitConversation } from './fitConversation.ts';
import { briefing, MARKER_AS_WRITTEN, TO_SUGGEST, toSummarise } from './instructions.ts';
import type { Lookup } from './lookups.ts';
import { Prompt } from './Prompt.ts';
import { promptService } from './promptService.ts';
import { transcribe } from './transcribe.ts';
import { wordsOf } from './wordsOf.ts';

const MOST_MESSAGES = 100;
const MOST_CHARACTERS = 24_000;
/** A prompt's own limit is meant for short answers to customers. */
const LEAST_TOKENS = 1000;

export const hasAssistant = async ({ companyId }: Actor): Promise<boolean> =>
  (await Prompt.count({ where: { companyId } })) > 0;

export async function summariseTicket(actor: UserActor, id: number, language: Language): Promise<string> {
  const ticket = await findVisibleTicket(actor, id);
  return askAbout(ticket, await promptFor(actor, ticket), toSummarise(language));
}

export async function suggestReply(actor: UserActor, id: number): Promise<string> {
  const ticket = await findVisibleTicket(actor, id);
  const prompt = await promptFor(actor, ticket);
  const customer = await asCustomer(await findContact(actor, ticket.contactId));
  const { text: instructions, lookups } = await briefing(actor, prompt, customer, ticket.protocol);
  const text = await askAbout(ticket, prompt, `${instructions}\n${TO_SUGGEST}`, lookups);
  return text.replace(MARKER_AS_WRITTEN, '').trim();
}

export async function transcribeMessage(actor: UserActor, id: number): Promise<MessageView> {
  const message = await findMessage(actor, id);
  const ticket = await findVisibleTicket(actor, message.ticketId);
  if (message.mediaType !== 'audio') throw new AppError('ERR_NOT_AN_AUDIO');
  await transcribe(await promptFor(actor, ticket), message);
  return asReadBy(actor, await viewMessage(id));
}

/** That of the ticket's queue, one that hands over to that queue, that of its connection, or else the oldest. */
async function promptFor(actor: Actor, { queueId, connectionId }: Ticket): Promise<Prompt> {
  const [nearest] = await query<{ id: number }>(sql`
    SELECT id FROM prompts WHERE company_id = ${actor.companyId}
    ORDER BY id IN (SELECT prompt_id FROM queues WHERE id = ${queueId}) IS TRUE DESC,
      (queue_id = ${queueId}) IS TRUE DESC,
      id IN (SELECT prompt_id FROM connections WHERE id = ${connectionId}) IS TRUE DESC, id
    LIMIT 1`);
  if (!nearest) throw new AppError('ERR_AI_NOT_SET_UP');
  return promptService.find(actor, nearest.id);
}

async function askAbout(
  ticket: Ticket,
  prompt: Prompt,
  instruction: string,
  lookups?: Lookup[],
): Promise<string> {
  const latest = await query<Pick<Message, 'fromMe' | 'mediaType' | 'body' | 'details'>>(sql`
    SELECT from_me, media_type, left(body, ${LONGEST_LINE}) AS body, details FROM messages
    WHERE ticket_id = ${ticket.id} AND NOT is_deleted ORDER BY sent_at DESC, id DESC LIMIT ${MOST_MESSAGES}`);
  if (latest.length === 0) throw new AppError('ERR_AI_NOTHING_TO_READ');
  const lines = latest
    .toReversed()
    .map((message) => `${message.fromMe ? 'Company' : 'Customer'}: ${wordsOf(message)}`);

  const { text } = await complete(prompt, {
    messages: [
      { role: 'system', content: instruction },
      { role: 'user', content: fitConversation(lines, MOST_CHARACTERS).join('\n') },
    ],
    lookups,
    maxTokens: Math.max(prompt.maxTokens, LEAST_TOKENS),
  });
  return text;
}
