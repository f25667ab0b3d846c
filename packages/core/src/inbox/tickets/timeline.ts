import type { StoredFailure, TicketPlace, timelineEntry, TimelineKind } from '@balcao/contracts';
import type { z } from 'zod';
import { personIdOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { query, queryOne, sql, storable, type Sql } from '../../infra/database/index.ts';
import { publish } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { ticketEvents } from './events.ts';
import { showTicket } from './findTickets.ts';
import { namedOrFormer, namingKey } from './formerNames.ts';
import { audienceOf } from './saveTicket.ts';
import type { Ticket } from './Ticket.ts';

export type TimelineView = z.input<typeof timelineEntry>;

/** For a statement on `ticket_events`. */
export const timelineColumns: Sql = sql`
  id, ticket_id, kind, text, failure, created_at, after_message_id,
  ${namedOrFormer('users', 'ticket_events', 'actor_id')} AS actor,
  ${namedOrFormer('users', 'ticket_events', 'user_id')} AS user,
  ${namedOrFormer('queues', 'ticket_events', 'queue_id')} AS queue,
  ${namedOrFormer('connections', 'ticket_events', 'connection_id')} AS whatsapp`;

/** Adds an entry to the ticket's timeline, with where it stands afterwards, and emits its event. */
export async function recordTicketEvent(
  actor: Actor,
  ticket: Ticket,
  kind: TimelineKind,
  text = '',
  { before, failure }: { before?: TicketPlace; failure?: StoredFailure } = {},
): Promise<TimelineView> {
  const { companyId, id, userId, queueId, connectionId } = ticket;
  const at = now();
  const entry = await queryOne<TimelineView>(sql`
    INSERT INTO ticket_events (company_id, ticket_id, kind, text, failure, actor_id, former_names, user_id, queue_id, connection_id, created_at, after_message_id)
    VALUES (${companyId}, ${id}, ${kind}, ${text}, ${failure && JSON.stringify(storable(failure))}, ${personIdOf(actor)},
      ${namingKey(actor, 'actor_id')}, ${userId}, ${queueId}, ${connectionId}, ${at},
      (SELECT coalesce(max(id), 0) FROM messages))
    RETURNING ${timelineColumns}`);
  publish('timeline', audienceOf(ticket), { action: 'create', entry });
  await ticketEvents[kind].emit(actor, { actor, ticket, before, entryId: entry.id, kind, text, at });
  return entry;
}

export async function readTimeline(actor: UserActor, id: number): Promise<TimelineView[]> {
  await showTicket(actor, { id });
  return query(sql`SELECT ${timelineColumns} FROM ticket_events WHERE ticket_id = ${id} ORDER BY id`);
}
