import { Ack } from '@balcao/contracts';
import type { Message } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { publishQuote } from './contactQuotes.ts';
import { Quote } from './Quote.ts';
import { followQuote } from './quoteDeals.ts';

// A quote that never reached the customer counts for nothing, unless somebody has marked it won or lost.

/** For a query on `quotes`. Its message may yet be sent again. */
export const HAS_FAILED = sql`(quotes.status = 'open' AND EXISTS (
  SELECT FROM messages WHERE messages.id = quotes.message_id AND ack = ${Ack.failed}))`;

export async function voidQuotes(condition: Sql): Promise<Quote[]> {
  const ids = await query<{ id: number }>(
    sql`UPDATE quotes SET status = 'void', revision = revision + 1 WHERE status = 'open' AND ${condition} RETURNING id`,
  );
  const voided = ids.length > 0 ? await Quote.findAll({ where: { id: ids.map(({ id }) => id) } }) : [];
  for (const quote of voided) await followQuote(systemOf(quote), await quote.reload());
  return voided;
}

export async function voidDiscardedQuote(message: Message): Promise<void> {
  if (message.origin !== 'agent' && message.origin !== 'api') return;
  for (const { id } of await voidQuotes(sql`message_id = ${message.id}`))
    await publishQuote(systemOf(message), id, 'update');
}
