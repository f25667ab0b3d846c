import { Ack } from '@balcao/contracts';
import { query, sql } from '@balcao/core';
import type { DemoCompany } from './company.ts';
import { pastMonths } from './pastMonths.ts';

/** Gives the dashboard a past. Replaying a thousand tickets would take a minute, so they are written in bulk. */
export async function storePastMonths(company: DemoCompany): Promise<void> {
  const { companyId, connectionId } = company;
  await query(sql`
    WITH past AS MATERIALIZED (
      SELECT *, ${companyId}::bigint AS company_id, ${connectionId}::bigint AS connection_id,
        nextval(pg_get_serial_sequence('tickets', 'id')) AS ticket_id
      FROM json_to_recordset(${JSON.stringify(pastMonths(company))}::json) AS past (
        name text, number text, question text, answer text, reason text, queue_id bigint, user_id bigint, rating smallint,
        started_at timestamptz, accepted_at timestamptz, replied_at timestamptz, closed_at timestamptz)
    ), customers AS (
      INSERT INTO contacts (company_id, connection_id, name, number, created_at, updated_at)
      SELECT company_id, connection_id, name, number, min(started_at), min(started_at)
      FROM past GROUP BY 1, 2, 3, 4 RETURNING id AS contact_id, number
    ), identified AS (
      INSERT INTO identities (company_id, contact_id, kind, value, is_verified, is_primary, address)
      SELECT ${companyId}, contact_id, 'number', number, true, true, jsonb_build_object('number', number) FROM customers
      RETURNING id AS identity_id, contact_id
    ), ticketed AS (
      INSERT INTO tickets (id, company_id, protocol, status, origin, contact_id, identity_id, connection_id, queue_id, user_id,
        last_message, last_message_from_me, last_message_at, closed_at, created_at, updated_at)
      SELECT ticket_id, company_id, to_char(started_at, 'YYYYMMDD') || lpad(nextval('protocol_numbers')::text, 6, '0'),
        'closed', 'customer', contact_id, identity_id, connection_id, queue_id, user_id, answer, true, replied_at, closed_at, started_at, closed_at
      FROM past JOIN customers USING (number) JOIN identified USING (contact_id)
    ), written AS (
      INSERT INTO messages (company_id, ticket_id, connection_id, from_me, origin, contact_id, user_id, body, media_type, ack, sent_at, created_at, updated_at)
      SELECT company_id, ticket_id, connection_id, origin = 'agent', origin, writer_id, agent_id, body, 'chat', ${Ack.read}, at, at, at
      FROM past JOIN customers USING (number), LATERAL (VALUES
        ('customer', contact_id, NULL, question, started_at), ('agent', NULL, user_id, answer, replied_at)
      ) AS lines (origin, writer_id, agent_id, body, at)
    ), turned AS (
      INSERT INTO ticket_events (company_id, ticket_id, kind, text, actor_id, user_id, queue_id, connection_id, created_at)
      SELECT company_id, ticket_id, kind, text, actor_id, holder_id, queue_id, connection_id, at
      FROM past, LATERAL (VALUES
        ('queued', '', NULL, NULL, started_at), ('accepted', '', user_id, user_id, accepted_at),
        ('closed', reason, user_id, user_id, closed_at), ('rated', rating::text, NULL, user_id, closed_at)
      ) AS turns (kind, text, actor_id, holder_id, at)
      WHERE text IS NOT NULL
    )
    INSERT INTO rounds (company_id, ticket_id, contact_id, user_id, queue_id, connection_id, started_at, accepted_at, replied_at,
      closed_at, by_customer, rating, reason, reply_target)
    SELECT company_id, ticket_id, contact_id, user_id, queue_id, connection_id, started_at, accepted_at, replied_at,
      closed_at, true, rating, reason, (SELECT reply_target FROM queues WHERE id = queue_id)
    FROM past JOIN customers USING (number)`);
}
