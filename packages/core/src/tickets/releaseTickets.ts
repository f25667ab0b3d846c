import type { Actor } from '../access/index.ts';
import type { Connection } from '../connections/index.ts';
import { forChange, query, sql, type FieldsOf } from '../database/index.ts';
import type { Queue } from '../queues/index.ts';
import type { User } from '../users/index.ts';
import { unclosed } from './findTickets.ts';
import { Ticket } from './Ticket.ts';
import { resolveTicket, routeTicket } from './transitions.ts';

// No ticket may be left where nobody will answer it.

const lockUnclosed = (where: FieldsOf<Ticket>) =>
  Ticket.findAll({ where: { ...where, ...unclosed }, order: ['id'], ...forChange });

/**
 * Agents do not see a waiting ticket that has no queue. This gives the first queue, in menu order, that somebody
 * will still work in, preferring those of the ticket's connection.
 */
export async function staffedQueueFor({ companyId, connectionId, queueId }: Ticket, leavingUserId = 0) {
  const [queue] = await query<{ id: number }>(sql`
    SELECT id FROM queues
    WHERE company_id = ${companyId} AND id IS DISTINCT FROM ${queueId} AND id IN (
      SELECT queue_id FROM user_queues JOIN users ON users.id = user_id
      WHERE users.company_id = ${companyId} AND active AND user_id <> ${leavingUserId})
    ORDER BY id IN (SELECT queue_id FROM connection_queues WHERE connection_id = ${connectionId}) DESC, order_queue, fold(name)
    LIMIT 1`);
  return queue?.id ?? null;
}

export async function returnTicketsOf({ actor, user }: { actor: Actor; user: User }): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId: user.companyId, userId: user.id })) {
    const queueId = ticket.queueId ?? (await staffedQueueFor(ticket, user.id));
    await routeTicket(actor, ticket, { userId: null, queueId });
  }
}

export async function takeTicketsOutOf({ companyId, id }: Queue): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId, queueId: id })) {
    await routeTicket({ companyId }, ticket, { queueId: await staffedQueueFor(ticket) });
  }
}

export async function resolveTicketsOn({ companyId, id }: Connection): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId, connectionId: id }))
    await resolveTicket({ companyId }, ticket);
}
