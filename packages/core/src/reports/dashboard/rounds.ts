import type { User } from '../../accounts/users/index.ts';
import type { Connection } from '../../channels/connections/index.ts';
import type { ContactMerge } from '../../contacts/records/index.ts';
import type { AgentReply, Ticket, TicketChange, TicketMerge } from '../../inbox/tickets/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

// Each of these runs in the transaction that holds the ticket's lock.

export async function updateServiceRound(turn: TicketChange): Promise<void> {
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

export async function recordFirstReply({ ticket, at }: AgentReply): Promise<void> {
  await query(sql`
    UPDATE rounds SET replied_at = greatest(started_at, ${at})
    WHERE ticket_id = ${ticket.id} AND closed_at IS NULL AND replied_at IS NULL`);
}

export async function mergeRoundsOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`
    UPDATE rounds SET contact_id = ${kept.id} WHERE ticket_id IN (SELECT id FROM tickets WHERE contact_id = ${absorbed.id})`);
}

/** Two conversations turn out to be one, so only one of their running rounds goes on. */
export async function mergeTicketRounds({ kept, absorbed }: TicketMerge): Promise<void> {
  await query(sql`DELETE FROM rounds WHERE ticket_id = ${absorbed.id} AND closed_at IS NULL`);
  await query(sql`UPDATE rounds SET ticket_id = ${kept.id} WHERE ticket_id = ${absorbed.id}`);
}

export const abandonRoundOf = ({ id }: Ticket): Promise<void> => abandonRounds(sql`ticket_id = ${id}`);

export const abandonRoundsOn = ({ companyId, id }: Connection): Promise<void> =>
  abandonRounds(sql`company_id = ${companyId} AND connection_id = ${id}`);

/** They still count as started, and never as resolved. */
async function abandonRounds(condition: Sql): Promise<void> {
  await query(
    sql`UPDATE rounds SET abandoned_at = ${now()} WHERE ${condition} AND closed_at IS NULL AND abandoned_at IS NULL`,
  );
}

export async function keepRoundsOf({ companyId, id, name }: User): Promise<void> {
  await query(sql`
    UPDATE rounds SET former_user = ${JSON.stringify({ id, name })}
    WHERE company_id = ${companyId} AND user_id = ${id} AND closed_at IS NOT NULL`);
}

async function startOrMoveRound({ ticket, kind, at }: TicketChange): Promise<void> {
  const { companyId, id, contactId, userId, queueId, connectionId, origin } = ticket;
  await query(sql`
    INSERT INTO rounds (company_id, ticket_id, contact_id, user_id, queue_id, connection_id, started_at, accepted_at, by_customer, reply_target)
    VALUES (${companyId}, ${id}, ${contactId}, ${userId}, ${queueId}, ${connectionId}, ${at}, ${userId === null ? null : at},
      ${kind === 'queued' && origin === 'customer'}, (SELECT reply_target FROM queues WHERE id = ${queueId}))
    ON CONFLICT (ticket_id) WHERE closed_at IS NULL DO UPDATE SET
      user_id = excluded.user_id, queue_id = excluded.queue_id, connection_id = excluded.connection_id, abandoned_at = NULL,
      accepted_at = coalesce(rounds.accepted_at, excluded.accepted_at),
      reply_target = CASE
        WHEN rounds.replied_at IS NOT NULL THEN rounds.reply_target
        WHEN rounds.queue_id = excluded.queue_id AND excluded.reply_target IS NOT NULL THEN greatest(rounds.reply_target, excluded.reply_target)
        ELSE excluded.reply_target END`);
}

async function closeRound({ ticket, text, at }: TicketChange): Promise<void> {
  await query(sql`
    UPDATE rounds SET closed_at = ${at}, user_id = ${ticket.userId}, reason = ${text}
    WHERE ticket_id = ${ticket.id} AND closed_at IS NULL AND abandoned_at IS NULL`);
}

async function rateRound({ ticket, text }: TicketChange): Promise<void> {
  await query(sql`
    UPDATE rounds SET rating = ${Number(text)}
    WHERE id = (SELECT id FROM rounds WHERE ticket_id = ${ticket.id} ORDER BY started_at DESC, id DESC LIMIT 1)`);
}
