import { ticketScopeOf, type ticket } from '@balcao/contracts';
import type { z } from 'zod';
import { FAILED_SCOPE } from '../../contacts/identities/index.ts';
import { contactJson } from '../../contacts/records/index.ts';
import type { Member } from '../../infra/access/index.ts';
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
import { Ticket } from './Ticket.ts';

/** A ticket as the API shows it. */
export type TicketView = z.input<typeof ticket> & Pick<Ticket, 'companyId' | 'connectionId'>;

/** `{id, name}` of a row, or null. */
export const namedJson = (table: 'users' | 'queues' | 'connections', id: Sql): Sql =>
  sql`(SELECT json_build_object('id', id, 'name', name) FROM ${identifier(table)} WHERE id = ${id})`;

const HAS_FAILED_MESSAGE = sql`
  (SELECT true FROM messages WHERE ticket_id = tickets.id AND ack = -1 AND origin <> 'campaign' LIMIT 1) IS NOT NULL`;

/** A job keeps these rows a moment behind, so one that has been met meanwhile is left out here. */
export const RUNNING_TARGETS = sql`ticket_targets
  WHERE ticket_id = tickets.id AND tickets.status <> 'closed' AND NOT tickets.is_snoozed
    AND (kind = 'resolution' OR starts_at >= tickets.waiting_since)`;

const ofThreadIdentity = (column: Sql): Sql => sql`CASE WHEN thread <> '' THEN (
  SELECT ${column} FROM identities WHERE (identities.contact_id, identities.id) = (tickets.contact_id, identity_id)) END`;

export const ticketViewsOf = (source: Sql): Sql => sql`
  SELECT tickets.id, tickets.company_id, tickets.uuid, protocol, status, contact_id, user_id, queue_id, chatbot,
    prompt_id, integration_id, last_message, last_message_type, last_message_from_me, unread_messages, waiting_since,
    is_snoozed, snoozed_until, tickets.created_at, tickets.updated_at, revision,
    tickets.connection_id, tickets.connection_id AS whatsapp_id, is_group, subject, cc,
    ${ofThreadIdentity(sql`value`)} AS recipient,
    coalesce(${ofThreadIdentity(sql`scope`)} = ${FAILED_SCOPE}, false) AS may_be_forged,
    (SELECT json_build_object('kind', kind, 'warnsAt', warns_at, 'dueAt', due_at) FROM ${RUNNING_TARGETS} ORDER BY due_at LIMIT 1) AS target,
    ${HAS_FAILED_MESSAGE} AS has_failed_message,
    coalesce(tickets.prompt_id, tickets.integration_id) IS NOT NULL AS use_integration, ${contactJson} AS contact,
    ${namedJson('users', sql`tickets.user_id`)} AS user,
    ${namedJson('connections', sql`tickets.connection_id`)} AS whatsapp,
    (SELECT channel FROM connections WHERE id = tickets.connection_id) AS channel,
    (SELECT json_build_object('id', id, 'name', name, 'color', color, 'replyTarget', reply_target)
      FROM queues WHERE id = queue_id) AS queue,
    CASE WHEN tickets.tag_ids = '{}' THEN '[]' ELSE to_json(ARRAY(
      SELECT json_build_object('id', id, 'name', name, 'color', color, 'kanban', kanban)
      FROM tags WHERE id = ANY(tickets.tag_ids) ORDER BY id)) END AS tags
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

const among = (column: Sql, ids: readonly (number | null)[]) =>
  anyOf(
    sql`${column} = ANY(${ids.filter((id) => id !== null)})`,
    ids.includes(null) && sql`${column} IS NULL`,
  );

export const inQueues = (queueIds: readonly (number | null)[]): Sql => among(sql`tickets.queue_id`, queueIds);

/** `canSeeTicket`, as a condition on `tickets`. */
export function visibleTo(actor: Member): Sql {
  const { own, queueIds, parts, attended } = ticketScopeOf(actor);
  const inParts = parts.map((part) =>
    allOf(inQueues(part.queueIds), among(sql`tickets.connection_id`, part.connectionIds)),
  );
  return allOf(
    sql`tickets.company_id = ${actor.companyId}`,
    anyOf(
      own && sql`tickets.user_id = ${actor.userId}`,
      allOf(
        queueIds !== 'all' && anyOf(inQueues(queueIds), ...inParts),
        !attended && sql`tickets.status <> 'open'`,
      ),
    ),
  );
}
