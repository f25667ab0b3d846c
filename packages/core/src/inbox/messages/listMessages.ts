import type { HistoryQuery } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, byInstant, prepared, query, queryOne, sql } from '../../infra/database/index.ts';
import { earlierTicketId, showTicket } from '../tickets/index.ts';
import { asReadBy } from './distantQuotes.ts';
import { selectMessageViews, type MessageView } from './messageView.ts';

export async function listMessages(actor: UserActor, ticketId: number, request: HistoryQuery) {
  const ticket = await showTicket(actor, { id: ticketId });
  const inTicket = sql`ticket_id = ${ticketId}`;
  const paging = byInstant(request, sql`sent_at`, sql`id`, 'DESC');
  const [found, { count }] = await Promise.all([
    query<MessageView>(
      prepared(sql`
        ${selectMessageViews}
        WHERE id = ANY(ARRAY(SELECT id FROM messages WHERE ${allOf(inTicket, paging.condition)} ${paging.order} ${paging.limit}))
        ${paging.order}`),
    ),
    queryOne<{ count: number }>(prepared(sql`SELECT count(*) FROM messages WHERE ${inTicket}`)),
  ]);
  const { rows, ...more } = paging.pageOf(found, ({ createdAt }) => createdAt);
  return {
    messages: rows.toReversed().map((message) => asReadBy(actor, message)),
    ticket,
    count,
    ...more,
    earlierTicketId: more.hasMore ? null : await earlierTicketId(actor, ticket),
  };
}
