import { can, ticketScopeOf, type QueueLabel, type WallQuery, type WallResult } from '@balcao/contracts';
import { assertOwned } from '../../accounts/crud/index.ts';
import { isOnline } from '../../accounts/online/index.ts';
import { answersCustomers } from '../../accounts/roles/index.ts';
import { storeOfRow } from '../../accounts/stores/index.ts';
import { assertPlaceExists, visibleTo } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, anyOf, query, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

type Agent = WallResult['agents'][number];

interface Load {
  status: 'open' | 'pending';
  /** Of the agent for open tickets, and of the queue for waiting ones. */
  id: number | null;
  count: number;
  unanswered: number;
  oldestWaitSince: Date | null;
  late: number;
}

const IDLE = { count: 0, unanswered: 0, oldestWaitSince: null, late: 0 };

export async function readWall(actor: UserActor, { userId, storeId }: WallQuery): Promise<WallResult> {
  await assertPlaceExists(actor, { userId });
  await assertOwned(actor, { storeId });
  const [loads, queues] = await Promise.all([loadsOf(actor, storeId), queuesOf(actor, { userId, storeId })]);
  const loadOf = (status: Load['status']) =>
    new Map(loads.filter((load) => load.status === status).map((load) => [load.id, load]));
  const [open, pending] = [loadOf('open'), loadOf('pending')];
  const lineOf = (id: number | null) => {
    const { count, oldestWaitSince, late } = pending.get(id) ?? IDLE;
    return { waiting: count, oldestWaitSince, late };
  };

  const agents = await agentsOf(actor, { userId, storeId }, queues, [...open.keys()]);
  return {
    agents: agents.map((agent) => {
      const { count, unanswered, oldestWaitSince, late } = open.get(agent.id) ?? IDLE;
      return { ...agent, openTickets: count, unanswered, oldestWaitSince, late };
    }),
    queues: queues.map((queue) => ({ ...queue, ...lineOf(queue.id) })),
    unqueued: lineOf(null),
  };
}

const loadsOf = (actor: UserActor, storeId?: number) =>
  query<Load>(sql`
    SELECT status, CASE status WHEN 'open' THEN user_id ELSE queue_id END AS id, count(*), count(waiting_since) AS unanswered,
      min(waiting_since) AS oldest_wait_since,
      count(*) FILTER (WHERE id IN (SELECT ticket_id FROM ticket_targets WHERE company_id = ${actor.companyId} AND due_at <= ${now()}
        AND kind = 'resolution') OR (waiting_since IS NOT NULL AND id IN (
          SELECT ticket_id FROM ticket_targets WHERE company_id = ${actor.companyId} AND due_at <= ${now()}))) AS late
    FROM tickets
    WHERE ${allOf(visibleTo(actor), sql`status <> 'closed' AND NOT is_snoozed`, storeId !== undefined && sql`${storeOfRow(actor)} = ${storeId}`)}
    GROUP BY 1, 2`);

function queuesOf(actor: UserActor, { userId, storeId }: WallQuery) {
  const { queueIds, parts } = ticketScopeOf(actor);
  const listed = allOf(
    sql`company_id = ${actor.companyId}`,
    queueIds !== 'all' && sql`id = ANY(${[...queueIds, ...parts.flatMap((part) => part.queueIds)]})`,
    userId !== undefined && sql`id IN (SELECT queue_id FROM user_queues WHERE user_id = ${userId})`,
    storeId !== undefined && sql`coalesce(store_id = ${storeId}, true)`,
  );
  return query<QueueLabel>(
    sql`SELECT id, name, color FROM queues WHERE ${listed} ORDER BY order_queue, fold(name)`,
  );
}

/** Those who hold one of the tickets, and those who work in the same queues and stores. */
function agentsOf(
  actor: UserActor,
  { userId, storeId }: WallQuery,
  queues: QueueLabel[],
  holders: (number | null)[],
) {
  const storeIds = storeId === undefined ? actor.storeLimit?.storeIds : [storeId];
  const isWholeCompany = can(actor, 'tickets.readAll') && !storeIds;
  const worksHere = allOf(
    answersCustomers,
    !isWholeCompany &&
      sql`id IN (SELECT user_id FROM user_queues WHERE queue_id = ANY(${queues.map(({ id }) => id)}))`,
    storeIds && sql`(store_ids = '{}' OR store_ids && ${storeIds})`,
  );
  return query<Pick<Agent, 'id' | 'name' | 'status'>>(sql`
    SELECT id, name, CASE WHEN NOT ${isOnline(sql`users.id`)} THEN 'offline' WHEN is_away THEN 'away' ELSE 'online' END AS status
    FROM users
    WHERE ${allOf(sql`company_id = ${actor.companyId}`, anyOf(sql`id = ANY(${holders})`, worksHere), userId !== undefined && sql`id = ${userId}`)}
    ORDER BY fold(name), id`);
}
