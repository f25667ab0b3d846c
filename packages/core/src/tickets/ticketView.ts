import { ticketScopeOf, type ticket } from '@balcao/contracts';
import type { z } from 'zod';
import type { UserActor } from '../access/index.ts';
import { contactJson } from '../contacts/index.ts';
import { allOf, anyOf, queryOne, sql, type Sql } from '../database/index.ts';

/** A ticket as the API shows it. */
export type TicketView = z.input<typeof ticket> & { companyId: number };

/** Dresses the rows that `source` selects from `tickets`, so that a page is cut before anything is joined. */
export const ticketViewsOf = (source: Sql): Sql => sql`
  SELECT tickets.id, tickets.company_id, tickets.uuid, protocol, tickets.status, contact_id, user_id, queue_id,
    tickets.connection_id AS whatsapp_id, is_group, last_message, unread_messages,
    tickets.created_at, tickets.updated_at, revision, ${contactJson} AS contact,
    (SELECT json_build_object('id', id, 'name', name) FROM users WHERE id = user_id) AS user,
    (SELECT json_build_object('id', id, 'name', name, 'color', color) FROM queues WHERE id = queue_id) AS queue,
    (SELECT json_build_object('id', id, 'name', name) FROM connections WHERE id = tickets.connection_id) AS whatsapp
  FROM (${source}) AS tickets JOIN contacts ON contacts.id = contact_id`;

export const viewTicket = (id: number): Promise<TicketView> =>
  queryOne(ticketViewsOf(sql`SELECT * FROM tickets WHERE id = ${id}`));

export const inQueues = (queueIds: readonly (number | null)[]): Sql =>
  anyOf(
    sql`tickets.queue_id = ANY(${queueIds.filter((id) => id !== null)})`,
    queueIds.includes(null) && sql`tickets.queue_id IS NULL`,
  );

/** `canSeeTicket`, as a condition on `tickets`. */
export function visibleTo(actor: UserActor): Sql {
  const { queueIds, attended } = ticketScopeOf(actor);
  return allOf(
    sql`tickets.company_id = ${actor.companyId}`,
    anyOf(
      sql`tickets.user_id = ${actor.userId}`,
      allOf(queueIds !== 'all' && inQueues(queueIds), !attended && sql`tickets.status <> 'open'`),
    ),
  );
}
