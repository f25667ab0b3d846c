import type { AiFeature } from '@balcao/contracts';
import { LONGEST_LINE } from '../../automation/index.ts';
import type { Message } from '../../inbox/messages/index.ts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fitConversation, LEAST_TOKENS, wordsOf } from '../briefing/index.ts';
import { complete, type Lookup, type Prompt } from '../prompts/index.ts';

const MOST_MESSAGES = 100;
const MOST_CHARACTERS = 24_000;

type Written = Pick<Message, 'fromMe' | 'origin' | 'mediaType' | 'body' | 'details'>;

/** Its latest messages, oldest first. */
export async function readConversation({ id }: Ticket): Promise<Written[]> {
  const latest = await query<Written>(sql`
    SELECT from_me, origin, media_type, left(body, ${LONGEST_LINE}) AS body, details FROM messages
    WHERE ticket_id = ${id} AND NOT is_deleted ORDER BY sent_at DESC, id DESC LIMIT ${MOST_MESSAGES}`);
  if (latest.length === 0) throw new AppError('ERR_AI_NOTHING_TO_READ');
  return latest.toReversed();
}

export const writeConversation = (messages: Written[]): string =>
  fitConversation(
    messages.map((message) => `${message.fromMe ? 'Company' : 'Customer'}: ${wordsOf(message)}`),
    MOST_CHARACTERS,
  ).join('\n');

export async function askAbout(
  prompt: Prompt,
  subject: string,
  { task, ...more }: { task: string; feature: AiFeature; lookups?: Lookup[] },
): Promise<string> {
  const { text } = await complete(prompt, {
    ...more,
    messages: [
      { role: 'system', content: task },
      { role: 'user', content: subject },
    ],
    maxTokens: Math.max(prompt.maxTokens, LEAST_TOKENS),
  });
  return text;
}
