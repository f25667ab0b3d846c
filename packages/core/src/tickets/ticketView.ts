import { ticketScopeOf, type ticket } from '@balcao/contracts';
import type { z } from 'zod';
import type { UserActor } from '../access/index.ts';
import { contactJson } from '../contacts/index.ts';
import { allOf, anyOf, identifier, queryOne, sql, type Sql } from '../database/index.ts';

/** A ticket as the API shows it. */
export type TicketView = z.input<typeof ticket> & { companyId: number };

/** `{id, name}` of a row, or null. */
export const namedJson = (table: 'users' | 'queues' | 'connections', id: Sql): Sql =>
  sql`(SELECT json_build_object('id', id, 'name', name) FROM ${identifier(table)} WHERE id = ${id})`;

/** Dresses the rows that `source` selects from `tickets`, so that a page is cut before anything is joined. */
export const ticketViewsOf = (source: Sql): Sql => sql`
  SELECT tickets.*, tickets.connection_id AS whatsapp_id, is_group,
    coalesce(tickets.prompt_id, tickets.integration_id) IS NOT NULL AS use_integration, ${contactJson} AS contact,
    ${namedJson('users', sql`tickets.user_id`)} AS user,
    ${namedJson('connections', sql`tickets.connection_id`)} AS whatsapp,
    (SELECT json_build_object('id', id, 'name', name, 'color', color, 'replyTarget', reply_target)
      FROM queues WHERE id = queue_id) AS queue,
    to_json(ARRAY(
      SELECT json_build_object('id', id, 'name', name, 'color', color, 'kanban', kanban)
      FROM ticket_tags JOIN tags ON id = tag_id WHERE ticket_id = tickets.id ORDER BY id)) AS tags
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
