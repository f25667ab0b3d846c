import type { StoredFailure, TicketPlace, timelineEntry, TimelineKind } from '@balcao/contracts';
import type { z } from 'zod';
import type { Actor, UserActor } from '../access/index.ts';
import { query, queryOne, sql, storable, type Sql } from '../database/index.ts';
import { publish } from '../live/index.ts';
import { now, step } from '../runtime/index.ts';
import { showTicket } from './findTickets.ts';
import { namedOrFormer } from './formerNames.ts';
import { audienceOf } from './saveTicket.ts';
import type { Ticket } from './Ticket.ts';

export type TimelineView = z.input<typeof timelineEntry>;

export interface TicketTurn {
  actor: Actor;
  ticket: Ticket;
  /** Where it stood, if the event moved it. */
  before?: TicketPlace;
  kind: TimelineKind;
  text: string;
  at: Date;
}

/** An event has been recorded. The ticket is locked, and stands where the event left it. */
export const ticketTurned = step<TicketTurn>();

/** For a statement on `ticket_events`. */
export const timelineColumns: Sql = sql`
  id, ticket_id, kind, text, failure, created_at, after_message_id,
  ${namedOrFormer('users', 'ticket_events', 'actor_id')} AS actor,
  ${namedOrFormer('users', 'ticket_events', 'user_id')} AS user,
  ${namedOrFormer('queues', 'ticket_events', 'queue_id')} AS queue,
  ${namedOrFormer('connections', 'ticket_events', 'connection_id')} AS whatsapp`;

/** Notes a turn in the ticket's life, with where it stands afterwards. The thread and reports read these. */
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
    INSERT INTO ticket_events (company_id, ticket_id, kind, text, failure, actor_id, user_id, queue_id, connection_id, created_at, after_message_id)
    VALUES (${companyId}, ${id}, ${kind}, ${text}, ${failure && JSON.stringify(storable(failure))}, ${actor.userId}, ${userId}, ${queueId}, ${connectionId}, ${at},
      (SELECT coalesce(max(id), 0) FROM messages))
    RETURNING ${timelineColumns}`);
  publish('timeline', audienceOf(ticket), { action: 'create', entry });
  await ticketTurned.run({ actor, ticket, before, kind, text, at });
  return entry;
}

export async function readTimeline(actor: UserActor, id: number): Promise<TimelineView[]> {
  await showTicket(actor, { id });
  return query(sql`SELECT ${timelineColumns} FROM ticket_events WHERE ticket_id = ${id} ORDER BY id`);
}
