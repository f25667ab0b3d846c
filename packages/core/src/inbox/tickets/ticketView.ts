import { ticketScopeOf, type ticket } from '@balcao/contracts';
import type { z } from 'zod';
import { contactJson } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import {
  allOf,
  anyOf,
  identifier,
  prepared,
  query,
  queryOne,
  sql,
  type Sql,
} from '../../infra/database/index.ts';

/** A ticket as the API shows it. */
export type TicketView = z.input<typeof ticket> & { companyId: number };

/** `{id, name}` of a row, or null. */
export const namedJson = (table: 'users' | 'queues' | 'connections', id: Sql): Sql =>
  sql`(SELECT json_build_object('id', id, 'name', name) FROM ${identifier(table)} WHERE id = ${id})`;

export const ticketViewsOf = (source: Sql): Sql => sql`
  SELECT tickets.id, tickets.company_id, tickets.uuid, protocol, status, contact_id, user_id, queue_id, chatbot,
    prompt_id, integration_id, last_message, last_message_type, last_message_from_me, unread_messages, waiting_since,
    is_snoozed, snoozed_until, tickets.created_at, tickets.updated_at, revision,
    tickets.connection_id AS whatsapp_id, is_group,
    (SELECT true FROM messages WHERE ticket_id = tickets.id AND ack = -1 AND origin <> 'campaign' LIMIT 1) IS NOT NULL AS has_failed_message,
    coalesce(tickets.prompt_id, tickets.integration_id) IS NOT NULL AS use_integration, ${contactJson} AS contact,
    ${namedJson('users', sql`tickets.user_id`)} AS user,
    ${namedJson('connections', sql`tickets.connection_id`)} AS whatsapp,
    (SELECT json_build_object('id', id, 'name', name, 'color', color, 'replyTarget', reply_target)
      FROM queues WHERE id = queue_id) AS queue,
    CASE WHEN tag_ids = '{}' THEN '[]' ELSE to_json(ARRAY(
      SELECT json_build_object('id', id, 'name', name, 'color', color, 'kanban', kanban)
      FROM tags WHERE id = ANY(tag_ids) ORDER BY id)) END AS tags
  FROM ${source} AS tickets JOIN contacts ON contacts.id = contact_id`;

export const selectTicketViews: Sql = ticketViewsOf(sql`tickets`);

export const viewTicket = (id: number): Promise<TicketView> =>
  queryOne(prepared(sql`${selectTicketViews} WHERE tickets.id = ${id}`));

/** In the order of `ids`. */
export const viewTickets = (ids: number[]): Promise<TicketView[]> =>
  query(
    prepared(sql`
      ${selectTicketViews} JOIN unnest(${ids}::bigint[]) WITH ORDINALITY AS page (id, place) ON page.id = tickets.id
      ORDER BY place`),
  );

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
