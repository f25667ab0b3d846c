import type { timelineEntry, TimelineKind } from '@balcao/contracts';
import type { z } from 'zod';
import type { Actor, UserActor } from '../access/index.ts';
import { query, queryOne, sql, type Sql } from '../database/index.ts';
import { publish } from '../live/index.ts';
import { now } from '../runtime/index.ts';
import { showTicket } from './findTickets.ts';
import { audienceOf } from './saveTicket.ts';
import type { Ticket } from './Ticket.ts';
import { namedJson } from './ticketView.ts';

export type TimelineView = z.input<typeof timelineEntry>;

/** For a statement on `ticket_events`. */
export const timelineColumns: Sql = sql`
  id, ticket_id, kind, text, created_at, after_message_id,
  ${namedJson('users', sql`ticket_events.actor_id`)} AS actor,
  ${namedJson('users', sql`ticket_events.user_id`)} AS user,
  ${namedJson('queues', sql`ticket_events.queue_id`)} AS queue,
  ${namedJson('connections', sql`ticket_events.connection_id`)} AS whatsapp`;

/** Notes a turn in the ticket's life, with where it stands afterwards. The thread and reports read these. */
export async function recordTicketEvent(
  actor: Actor,
  ticket: Ticket,
  kind: TimelineKind,
  text = '',
): Promise<TimelineView> {
  const { companyId, id, userId, queueId, connectionId } = ticket;
  const entry = await queryOne<TimelineView>(sql`
    INSERT INTO ticket_events (company_id, ticket_id, kind, text, actor_id, user_id, queue_id, connection_id, created_at, after_message_id)
    VALUES (${companyId}, ${id}, ${kind}, ${text}, ${actor.userId}, ${userId}, ${queueId}, ${connectionId}, ${now()},
      (SELECT coalesce(max(id), 0) FROM messages))
    RETURNING ${timelineColumns}`);
  publish('timeline', audienceOf(ticket), { action: 'create', entry });
  return entry;
}

export async function readTimeline(actor: UserActor, id: number): Promise<TimelineView[]> {
  await showTicket(actor, { id });
  return query(sql`SELECT ${timelineColumns} FROM ticket_events WHERE ticket_id = ${id} ORDER BY id`);
}
