import { canSeeTicket, profiles } from '@balcao/contracts';
import { query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import type { Ticket } from './Ticket.ts';

// Whether anybody who answers customers sees a waiting ticket. Admins see them all and may never look, so they count only
// in their own queues, or where there is nobody else. `leavingUserId` is a user who is about to be disabled or deleted.

const UNQUEUED = { status: 'pending', userId: null, queueId: null } as const;
const SEEING_UNQUEUED = profiles.filter((profile) =>
  canSeeTicket({ userId: 0, profile, queueIds: [], allTicket: false }, UNQUEUED),
);

export const hasMember = (queueId: Sql, leavingUserId = 0): Sql => sql`EXISTS (
  SELECT FROM user_queues JOIN users ON users.id = user_queues.user_id
  WHERE user_queues.queue_id = ${queueId} AND users.active AND users.id <> ${leavingUserId})`;

export const hasAgent = (companyId: Sql, condition = sql`true`): Sql => sql`EXISTS (
  SELECT FROM users WHERE users.company_id = ${companyId} AND users.active AND profile <> 'admin' AND ${condition})`;

export function isVisibleToAgents(companyId: Sql, queueId: Sql, leavingUserId = 0): Sql {
  const stays = sql`users.id <> ${leavingUserId}`;
  const seesUnqueued = sql`${stays} AND (all_ticket OR profile = ANY(${SEEING_UNQUEUED}))`;
  return sql`(${hasMember(queueId, leavingUserId)} OR NOT ${hasAgent(companyId, stays)}
    OR (${queueId} IS NULL AND ${hasAgent(companyId, seesUnqueued)}))`;
}

export async function isVisibleIn(
  { companyId, queueId }: Pick<Ticket, 'companyId' | 'queueId'>,
  leavingUserId?: number,
): Promise<boolean> {
  const condition = isVisibleToAgents(sql`${companyId}`, sql`${queueId}::bigint`, leavingUserId);
  return (await queryOne<{ isSeen: boolean }>(sql`SELECT ${condition} AS is_seen`)).isSeen;
}

/** Another queue that somebody works in: its connection's transfer queue, or the first in menu order, its connection's before others. */
export async function staffedQueueFor({ companyId, connectionId, queueId }: Ticket, leavingUserId?: number) {
  const [queue] = await query<{ id: number }>(sql`
    SELECT id FROM queues
    WHERE company_id = ${companyId} AND id IS DISTINCT FROM ${queueId} AND ${hasMember(sql`queues.id`, leavingUserId)}
    ORDER BY id IN (SELECT transfer_queue_id FROM connections WHERE id = ${connectionId}) IS TRUE DESC,
      id IN (SELECT queue_id FROM connection_queues WHERE connection_id = ${connectionId}) DESC, order_queue, fold(name)
    LIMIT 1`);
  return queue?.id ?? null;
}

/** The ticket's own queue, unless no agent sees it there and one would elsewhere. */
export const visibleQueueFor = async (ticket: Ticket, leavingUserId?: number): Promise<number | null> =>
  (await isVisibleIn(ticket, leavingUserId))
    ? ticket.queueId
    : ((await staffedQueueFor(ticket, leavingUserId)) ?? ticket.queueId);
