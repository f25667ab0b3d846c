import type { ContactMerge } from '../contacts/index.ts';
import { query, sql } from '../database/index.ts';
import type { Answer } from '../messages/index.ts';
import type { TicketTurn } from '../tickets/index.ts';

// Each of these runs in the transaction that holds the ticket's lock.

export async function followTurn(turn: TicketTurn): Promise<void> {
  switch (turn.kind) {
    case 'queued':
    case 'accepted':
    case 'returned':
    case 'transferred':
    case 'reopened':
      return startOrMoveRound(turn);
    case 'closed':
      return closeRound(turn);
    case 'rated':
      return rateRound(turn);
    default:
  }
}

export async function noteFirstReply({ ticket, at }: Answer): Promise<void> {
  await query(sql`
    UPDATE rounds SET replied_at = greatest(started_at, ${at})
    WHERE ticket_id = ${ticket.id} AND closed_at IS NULL AND replied_at IS NULL`);
}

export async function mergeRoundsOf({ kept }: ContactMerge): Promise<void> {
  await query(sql`
    UPDATE rounds SET contact_id = ${kept.id} WHERE ticket_id IN (SELECT id FROM tickets WHERE contact_id = ${kept.id})`);
}

async function startOrMoveRound({ ticket, kind, at }: TicketTurn): Promise<void> {
  const { companyId, id, contactId, userId, queueId, connectionId, origin } = ticket;
  await query(sql`
    INSERT INTO rounds (company_id, ticket_id, contact_id, user_id, queue_id, connection_id, started_at, accepted_at, by_customer, reply_target)
    VALUES (${companyId}, ${id}, ${contactId}, ${userId}, ${queueId}, ${connectionId}, ${at}, ${userId === null ? null : at},
      ${kind === 'queued' && origin === 'customer'}, (SELECT reply_target FROM queues WHERE id = ${queueId}))
    ON CONFLICT (ticket_id) WHERE closed_at IS NULL DO UPDATE SET
      user_id = excluded.user_id, queue_id = excluded.queue_id, connection_id = excluded.connection_id,
      accepted_at = coalesce(rounds.accepted_at, excluded.accepted_at),
      reply_target = CASE WHEN rounds.replied_at IS NULL THEN excluded.reply_target ELSE rounds.reply_target END`);
}

async function closeRound({ ticket, text, at }: TicketTurn): Promise<void> {
  await query(sql`
    UPDATE rounds SET closed_at = ${at}, user_id = ${ticket.userId}, reason = ${text}
    WHERE ticket_id = ${ticket.id} AND closed_at IS NULL`);
}

async function rateRound({ ticket, text }: TicketTurn): Promise<void> {
  await query(sql`
    UPDATE rounds SET rating = ${Number(text)}
    WHERE id = (SELECT id FROM rounds WHERE ticket_id = ${ticket.id} ORDER BY started_at DESC, id DESC LIMIT 1)`);
}
