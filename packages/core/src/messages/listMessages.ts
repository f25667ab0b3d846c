import type { HistoryQuery } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { allOf, byInstant, frequent, query, queryOne, sql } from '../database/index.ts';
import { earlierTicketId, showTicket } from '../tickets/index.ts';
import { selectMessageViews, type MessageView } from './messageView.ts';

export async function listMessages(actor: UserActor, ticketId: number, request: HistoryQuery) {
  const ticket = await showTicket(actor, { id: ticketId });
  const inTicket = sql`ticket_id = ${ticketId}`;
  const paging = byInstant(request, sql`sent_at`, sql`id`, 'DESC');
  const [found, { count }] = await Promise.all([
    query<MessageView>(
      frequent(sql`
        ${selectMessageViews}
        WHERE id = ANY(ARRAY(SELECT id FROM messages WHERE ${allOf(inTicket, paging.condition)} ${paging.order} ${paging.limit}))
        ${paging.order}`),
    ),
    queryOne<{ count: number }>(frequent(sql`SELECT count(*) FROM messages WHERE ${inTicket}`)),
  ]);
  const { rows, ...more } = paging.pageOf(found, ({ createdAt }) => createdAt);
  return {
    messages: rows.toReversed(),
    ticket,
    count,
    ...more,
    earlierTicketId: more.hasMore ? null : await earlierTicketId(actor, ticket),
  };
}
