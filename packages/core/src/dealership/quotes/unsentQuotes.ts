import { Ack } from '@balcao/contracts';
import type { Message } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { publishQuote } from './contactQuotes.ts';

// A quote that never reached the customer counts for nothing, unless somebody has marked it won or lost.

/** For a query on `quotes`. Its message may yet be sent again. */
export const HAS_FAILED = sql`(quotes.status = 'open' AND EXISTS (
  SELECT FROM messages WHERE messages.id = quotes.message_id AND ack = ${Ack.failed}))`;

export const voidQuotes = (condition: Sql) =>
  query<{ id: number }>(
    sql`UPDATE quotes SET status = 'void', revision = revision + 1 WHERE status = 'open' AND ${condition} RETURNING id`,
  );

export async function voidDiscardedQuote(message: Message): Promise<void> {
  if (message.origin !== 'agent') return;
  for (const { id } of await voidQuotes(sql`message_id = ${message.id}`))
    await publishQuote(systemOf(message), id, 'update');
}
