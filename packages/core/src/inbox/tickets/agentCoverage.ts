import { answersCustomers, holds } from '../../accounts/roles/index.ts';
import { storeAt } from '../../accounts/stores/index.ts';
import { query, queryOne, Sql, sql } from '../../infra/database/index.ts';
import type { Ticket } from './Ticket.ts';

// Whether anybody who answers customers sees a waiting ticket. Those who see them all may never look, so they count only
// in their own queues, or where there is nobody else. `leavingUserId` is a user who is about to be disabled or deleted.

/** For a statement on `users`: in a queue of theirs, they see what is of this store, or of none. */
export const servesStore = (storeId: Sql): Sql =>
  sql`(users.store_ids = '{}' OR coalesce(${storeId} = ANY(users.store_ids), true))`;

const memberWho = (queueId: Sql, condition: Sql) => sql`EXISTS (
  SELECT FROM user_queues JOIN users ON users.id = user_queues.user_id
  WHERE user_queues.queue_id = ${queueId} AND ${answersCustomers} AND ${condition})`;

const hasMember = (queueId: Sql, connectionId: Sql, leavingUserId = 0): Sql =>
  memberWho(queueId, sql`users.id <> ${leavingUserId} AND ${servesStore(storeAt(queueId, connectionId))}`);

/** For a statement on `queues`: one member sees it whole, whatever the connection. */
export const hasMemberForAll: Sql = memberWho(
  sql`queues.id`,
  sql`(users.store_ids = '{}' OR queues.store_id = ANY(users.store_ids))`,
);

export const hasAgent = (companyId: Sql, condition = sql`true`): Sql => sql`EXISTS (
  SELECT FROM users WHERE users.company_id = ${companyId} AND ${answersCustomers} AND NOT ${holds('tickets.readAll')} AND ${condition})`;

export function isVisibleToAgents(companyId: Sql, queueId: Sql, connectionId: Sql, leavingUserId = 0): Sql {
  const stays = sql`users.id <> ${leavingUserId}`;
  const seesUnqueued = sql`${stays} AND (all_ticket OR ${holds('tickets.peek')})
    AND (store_ids = '{}' OR ${storeAt(queueId, connectionId)} = ANY(store_ids))`;
  return sql`(${hasMember(queueId, connectionId, leavingUserId)} OR NOT ${hasAgent(companyId, stays)}
    OR (${queueId} IS NULL AND ${hasAgent(companyId, seesUnqueued)}))`;
}

/** For a statement on `queues`: a ticket can be moved there without a person's asking. It never changes store that way. */
export const canTakeOver = (queueId: Sql, connectionId: Sql, leavingUserId?: number): Sql => sql`(
  queues.id IS DISTINCT FROM ${queueId} AND ${hasMember(sql`queues.id`, connectionId, leavingUserId)}
  AND coalesce(${storeAt(sql`queues.id`, connectionId)} = ${storeAt(queueId, connectionId)}, true))`;

async function isVisibleIn(
  { companyId, queueId, connectionId }: Ticket,
  leavingUserId?: number,
): Promise<boolean> {
  const condition = isVisibleToAgents(
    sql`${companyId}`,
    sql`${queueId}::bigint`,
    sql`${connectionId}::bigint`,
    leavingUserId,
  );
  return (await queryOne<{ isSeen: boolean }>(sql`SELECT ${condition} AS is_seen`)).isSeen;
}

/** Whether nothing in the queue can be out of sight once the user has left. */
export async function staysCovered(queueId: number, leavingUserId: number): Promise<boolean> {
  const covering = memberWho(sql`${queueId}`, sql`users.id <> ${leavingUserId} AND users.store_ids = '{}'`);
  return (await query(sql`SELECT WHERE ${covering}`)).length > 0;
}

/** Another queue that somebody works in: its connection's transfer queue, or the first in menu order, its connection's before others. */
export async function staffedQueueFor({ companyId, connectionId, queueId }: Ticket, leavingUserId?: number) {
  const [queue] = await query<{ id: number }>(sql`
    SELECT id FROM queues
    WHERE company_id = ${companyId} AND ${canTakeOver(sql`${queueId}::bigint`, sql`${connectionId}::bigint`, leavingUserId)}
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
