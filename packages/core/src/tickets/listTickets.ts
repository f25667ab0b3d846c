import type { TicketFilter, TicketQuery, TicketStatus } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { allOf, newestFirst, query, queryOne, sql, type Sql } from '../database/index.ts';
import { inQueues, ticketViewsOf, visibleTo, type TicketView } from './ticketView.ts';

const matching = (actor: UserActor, { showAll, queueIds = [], withUnreadMessages }: TicketFilter): Sql =>
  allOf(
    visibleTo(actor),
    !showAll && sql`(status <> 'open' OR user_id = ${actor.userId})`,
    queueIds.length > 0 && inQueues([...queueIds, null]),
    withUnreadMessages && sql`unread_messages > 0`,
  );

export async function listTickets(actor: UserActor, request: TicketQuery) {
  const wanted = allOf(matching(actor, request), request.status && sql`status = ${request.status}`);
  const paging = newestFirst(request, sql`updated_at`, sql`id`);
  const page = sql`SELECT * FROM tickets WHERE ${allOf(wanted, paging.condition)} ${paging.orderAndLimit}`;
  const [found, { count }] = await Promise.all([
    query<TicketView>(sql`${ticketViewsOf(page)} ORDER BY tickets.updated_at DESC, tickets.id DESC`),
    queryOne<{ count: number }>(sql`SELECT count(*) FROM tickets WHERE ${wanted}`),
  ]);
  const { rows: tickets, ...more } = paging.pageOf(found, ({ updatedAt }) => updatedAt);
  return { tickets, count, ...more };
}

export const countTickets = (actor: UserActor, filter: TicketFilter): Promise<Record<TicketStatus, number>> =>
  queryOne(sql`
    SELECT count(*) FILTER (WHERE status = 'pending') AS pending,
      count(*) FILTER (WHERE status = 'open') AS open,
      count(*) FILTER (WHERE status = 'closed') AS closed
    FROM tickets WHERE ${matching(actor, filter)}`);
