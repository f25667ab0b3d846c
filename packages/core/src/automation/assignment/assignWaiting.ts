import { isOnline } from '../../accounts/online/index.ts';
import { Queue } from '../../accounts/queues/index.ts';
import { answersCustomers } from '../../accounts/roles/index.ts';
import { storeAt } from '../../accounts/stores/index.ts';
import { routeTicket, servesStore, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { defineJob, logAndSkipOnError } from '../../infra/jobs/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { hasRoom, pickAgent, type Agent, type Waiting } from './pickAgent.ts';
import { waitsForAgent } from './waiting.ts';

/** The tickets stay locked until the round ends, so a round is short. */
const PER_QUEUE = 20;

const isWaiting = () => sql`${waitsForAgent()} AND origin NOT IN ('outbound', 'history')`;

/** One worker runs it at a time, so two tickets cannot both take an agent's last place. */
export const assignWaiting = defineJob({
  kind: 'recurring',
  name: 'assignWaiting',
  every: 2 * SECOND,
  async run() {
    const due = await query<{ id: number }>(sql`
      SELECT id FROM queues WHERE assignment <> 'off'
        AND EXISTS (SELECT FROM tickets WHERE queue_id = queues.id AND ${isWaiting()})
        AND EXISTS (${availableIn(sql`queues.id`)})`);
    if (due.length === 0) return;
    for (const queue of await Queue.findAll({ where: { id: due.map(({ id }) => id) }, order: ['id'] }))
      await assignIn(queue);
  },
});

const availableIn = (queueId: Sql): Sql => sql`
  SELECT users.id, last_turn, store_ids,
    (SELECT count(*) FROM tickets WHERE user_id = users.id AND status = 'open' AND NOT is_snoozed) AS open_tickets
  FROM user_queues JOIN users ON users.id = user_id
  WHERE queue_id = ${queueId} AND ${answersCustomers} AND NOT is_away AND ${isOnline(sql`users.id`)}`;

async function assignIn(queue: Queue): Promise<void> {
  const available = await query<Agent>(availableIn(sql`${queue.id}`));
  const agents = available.filter((agent) => hasRoom(queue, agent));
  if (agents.length === 0) return;

  for (const waiting of await lockWaiting(queue, agents)) {
    const agent = pickAgent(queue, agents, waiting);
    if (!agent) continue;
    await logAndSkipOnError(waiting.id, async () => {
      const ticket = await Ticket.findByPk(waiting.id, { rejectOnEmpty: true });
      await routeTicket(systemOf(ticket), ticket, { userId: agent.id });
      const lastTurn = Math.max(...available.map((one) => one.lastTurn)) + 1;
      await query(
        sql`UPDATE user_queues SET last_turn = ${lastTurn} WHERE queue_id = ${queue.id} AND user_id = ${agent.id}`,
      );
      Object.assign(agent, { lastTurn, openTickets: agent.openTickets + 1 });
    });
  }
}

/** Those who have waited longest, of the tickets that one of these agents could take. */
function lockWaiting(queue: Queue, agents: Agent[]): Promise<(Waiting & { id: number })[]> {
  const returnedBy = sql`ARRAY(
    SELECT actor_id FROM ticket_events WHERE ticket_id = tickets.id AND kind = 'returned' AND actor_id IS NOT NULL
      AND id > (SELECT coalesce(max(id), 0) FROM ticket_events WHERE ticket_id = tickets.id AND kind = 'closed'))`;
  const storeId = storeAt(sql`tickets.queue_id`, sql`tickets.connection_id`);
  return query(sql`
    SELECT id, to_jsonb(${returnedBy}) AS returned_by, ${storeId} AS store_id,
      (SELECT ticket_events.user_id FROM tickets AS earlier JOIN ticket_events ON ticket_id = earlier.id
        WHERE earlier.contact_id = tickets.contact_id AND kind = 'closed' AND ticket_events.user_id IS NOT NULL
        ORDER BY ticket_events.id DESC LIMIT 1) AS last_agent_id
    FROM tickets
    WHERE queue_id = ${queue.id} AND ${isWaiting()} AND EXISTS (
      SELECT FROM users WHERE users.id = ANY(${agents.map(({ id }) => id)}) AND users.id <> ALL(${returnedBy}) AND ${servesStore(storeId)})
    ORDER BY waiting_since, id LIMIT ${PER_QUEUE} FOR NO KEY UPDATE SKIP LOCKED`);
}

/** Gives a locked ticket to the least busy of its queue's other agents who are there. With none, it stays. */
export async function reassign(ticket: Ticket, queue: Queue): Promise<void> {
  const storeId = storeAt(sql`${queue.id}`, sql`${ticket.connectionId}`);
  const agents = await query<Agent>(sql`${availableIn(sql`${queue.id}`)} AND ${servesStore(storeId)}`);
  const policy = {
    assignment: 'leastBusy',
    ticketsPerAgent: queue.ticketsPerAgent,
    prefersLastAgent: false,
  } as const;
  const agent = pickAgent(policy, agents, {
    lastAgentId: null,
    returnedBy: ticket.userId ? [ticket.userId] : [],
  });
  if (agent) await routeTicket(systemOf(ticket), ticket, { userId: agent.id });
}
