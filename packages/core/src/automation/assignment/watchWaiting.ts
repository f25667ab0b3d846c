import { setAlerts } from '../../accounts/alerts/index.ts';
import { holds } from '../../accounts/roles/index.ts';
import {
  canTakeOver,
  hasAgent,
  hasMemberForAll,
  isVisibleToAgents,
  requeue,
  returnToQueue,
  staffedQueueFor,
  Ticket,
} from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { defineJob, logAndSkipOnError } from '../../infra/jobs/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { runBotOrHandOff } from '../bots/index.ts';
import { longAgo, waitsForAgent } from './waiting.ts';

const AT_A_TIME = 100;

/**
 * Nobody waits unseen: an unclosed ticket is with a working bot, in an agent's sight, or counted in an alert. This looks at
 * where tickets stand and not at how they got there, so it holds whatever the cause.
 */
export const watchWaiting = defineJob({
  kind: 'recurring',
  name: 'watchWaiting',
  every: 5 * SECOND,
  async run() {
    await forEachLocked(abandoned, (ticket) => returnToQueue(systemOf(ticket), ticket));
    await forEachLocked(overdue(), moveToPeople);
    await alertOfUnseen();
  },
});

async function forEachLocked(source: Sql, work: (ticket: Ticket) => Promise<void>): Promise<void> {
  const due = await query<{ id: number }>(
    sql`SELECT tickets.id ${source} LIMIT ${AT_A_TIME} FOR NO KEY UPDATE OF tickets SKIP LOCKED`,
  );
  if (due.length === 0) return;
  for (const ticket of await Ticket.findAll({ where: { id: due.map(({ id }) => id) }, order: ['id'] }))
    await logAndSkipOnError(ticket.id, () => work(ticket));
}

/** A company that is being imported has no plan yet, and only some of its queues' members. */
const isWhole = sql`tickets.company_id <> ALL(ARRAY(SELECT id FROM companies WHERE plan_id IS NULL))`;

/** Given to a user in the instant that they were disabled or deleted, or held by one whose role no longer shows tickets. */
const abandoned = sql`FROM tickets WHERE status = 'open' AND connection_id IS NOT NULL AND ${isWhole}
  AND (user_id IS NULL OR user_id = ANY(ARRAY(SELECT id FROM users WHERE NOT (active AND ${holds('tickets.read')}))))`;

/** The few tickets that need a closer look. */
const outsideStaffedQueues = () => sql`FROM tickets JOIN connections ON connections.id = connection_id
  WHERE ${waitsForAgent()} AND ${isWhole} AND (tickets.queue_id IS NULL OR tickets.queue_id = ANY(ARRAY(
    SELECT id FROM queues WHERE NOT ${hasMemberForAll} AND ${hasAgent(sql`queues.company_id`)})))`;

/** `routeUnqueuedTickets` moves these, when their connection says. */
const hasOwnTimer = sql`(tickets.queue_id IS NULL AND origin <> 'history' AND time_to_transfer > 0 AND transfer_queue_id IS NOT NULL)`;

/** They may have meant it for admins alone, so it stays, and the alert tells of it. */
const wasPutThereByPerson = sql`(
  SELECT actor_id IS NOT NULL AND ticket_events.user_id IS NULL FROM ticket_events
  WHERE ticket_id = tickets.id AND kind IN ('queued', 'transferred') ORDER BY ticket_events.id DESC LIMIT 1) IS TRUE`;

function overdue(): Sql {
  const company = sql`tickets.company_id`;
  const leftItsMenu = sql`chatbot AND EXISTS (SELECT FROM connection_queues WHERE connection_id = connections.id)`;
  const onlyLeadersSee = sql`${hasAgent(company, sql`NOT ${holds('tickets.peek')}`)} AND NOT ${hasAgent(company, sql`all_ticket`)}`;
  return sql`${outsideStaffedQueues()}
    AND (chatbot OR coalesce(waiting_since, tickets.updated_at) <= ${longAgo()})
    AND (origin = 'history' OR tickets.updated_at > greatest(timers_from, bots_held_at)) AND NOT ${hasOwnTimer} AND NOT ${wasPutThereByPerson}
    AND (NOT ${isVisibleToAgents(company, sql`tickets.queue_id`, sql`tickets.connection_id`)} OR (tickets.queue_id IS NULL AND (${leftItsMenu} OR ${onlyLeadersSee})))
    AND EXISTS (SELECT FROM queues WHERE queues.company_id = ${company} AND ${canTakeOver(sql`tickets.queue_id`, sql`tickets.connection_id`)})`;
}

async function moveToPeople(ticket: Ticket): Promise<void> {
  const queueId = await staffedQueueFor(ticket);
  if (queueId === null) return;
  await (ticket.chatbot ? runBotOrHandOff(ticket, [{ type: 'stalled', queueId }]) : requeue(ticket, queueId));
}

async function alertOfUnseen(): Promise<void> {
  const places = await query<{ companyId: number; queueId: number | null; name: string; count: number }>(sql`
    SELECT places.company_id, queue_id, coalesce(name, '') AS name, sum(count)::int AS count
    FROM (
      SELECT tickets.company_id, tickets.queue_id, tickets.connection_id, count(*) ${outsideStaffedQueues()} AND NOT (chatbot AND ${hasOwnTimer})
      GROUP BY 1, 2, 3) AS places
    LEFT JOIN queues ON queues.id = queue_id
    WHERE NOT ${isVisibleToAgents(sql`places.company_id`, sql`places.queue_id`, sql`places.connection_id`)}
    GROUP BY 1, 2, 3`);
  const causes = places.map(({ companyId, queueId, ...values }) => ({
    companyId,
    subjectId: queueId ?? 0,
    values,
  }));
  await setAlerts(
    'unseenInQueue',
    causes.filter(({ subjectId }) => subjectId > 0),
  );
  await setAlerts(
    'unseenWithoutQueue',
    causes.filter(({ subjectId }) => subjectId === 0),
  );
}
