import { query, sql, type Sql } from '../../../infra/database/index.ts';
import { rateRound, type Joins, type Mapping, type Row, type Source } from '../../moveIn/index.ts';
import { memberOf } from '../joins.ts';
import { addToTimelines, entryOf } from './notes.ts';

/** A conversation's `status`. */
export const RESOLVED = 1;

const BEST_SCORE = 5;

/** What `resolutionsOf` reads. */
export const resolutionsIn = (source: Source): Joins =>
  source.has('reporting_events')
    ? {
        resolutions: `
          SELECT json_agg(json_build_object('at', event.created_at, 'member', ${memberOf('event.user_id')}) ORDER BY event.created_at)
          FROM reporting_events AS event WHERE conversation_id = t.id AND name = 'conversation_resolved'`,
      }
    : {};

export const lastActivityOf = (row: Row): Date => row.instant('last_activity_at') ?? row.updatedAt;

/** Each time that a conversation was resolved, and by which of `account_users`. */
export function resolutionsOf(row: Row): { at: Date; member: number }[] {
  const all = row
    .parts('resolutions')
    .map((one) => ({ at: one.instant('at') ?? row.updatedAt, member: one.count('member') }));
  return all.length === 0 && row.count('status') === RESOLVED
    ? [{ at: lastActivityOf(row), member: row.count('assignee_id') }]
    : all;
}

/**
 * Makes a round of each row of `spans`, which has `ticket_id`, `user_id`, `since` and `until`. It starts with the first message
 * that a person wrote in it. Chatwoot does not keep when an agent took it, so that is taken to be the first reply.
 */
function addRounds(spans: Sql) {
  const firstOf = (origins: string[]) => sql`LATERAL (
    SELECT created_at AS at, from_me FROM messages
    WHERE ticket_id = span.ticket_id AND origin = ANY(${origins}) AND created_at BETWEEN since AND coalesce(until, 'infinity')
    ORDER BY sent_at, id LIMIT 1)`;
  const repliedAt = sql`CASE WHEN reply.at IS NOT NULL THEN greatest(reply.at, opening.at) END`;
  return query(sql`
    INSERT INTO rounds (company_id, ticket_id, contact_id, user_id, queue_id, connection_id, started_at, accepted_at, replied_at, closed_at, by_customer)
    SELECT company_id, tickets.id, contact_id, (SELECT id FROM users WHERE id = span.user_id AND company_id = tickets.company_id),
      queue_id, connection_id, least(coalesce(opening.at, since), until), ${repliedAt}, ${repliedAt}, until, opening.from_me IS FALSE
    FROM (${spans}) AS span JOIN tickets ON tickets.id = span.ticket_id
      LEFT JOIN ${firstOf(['customer', 'agent', 'phone'])} AS opening ON true
      LEFT JOIN ${firstOf(['agent', 'phone'])} AS reply ON true`);
}

export const roundsOf = (source: Source): Mapping => ({
  table: 'conversations',
  pass: 'rounds',
  needs: ['id', 'status'],
  joins: { assignee_id: memberOf('t.assignee_id'), ...resolutionsIn(source) },
  refers: { id: 'conversations' },
  owner: ['id'],
  convert: (row) => void row.parent('id'),

  async afterInsert(rows) {
    const spans = rows.flatMap((row) =>
      resolutionsOf(row).map(({ at, member }, index, all) => ({
        ticket_id: row.parent('id').id,
        user_id: member > 0 ? row.idIn('account_users', member) : null,
        since: all[index - 1]?.at ?? row.createdAt,
        until: at,
      })),
    );
    await addRounds(sql`
      SELECT * FROM json_to_recordset(${JSON.stringify(spans)}) AS given (ticket_id bigint, user_id bigint, since timestamptz, until timestamptz)`);
  },

  /** Reports count an unresolved ticket by its running round. */
  settle: (ours) =>
    addRounds(sql`
      SELECT id AS ticket_id, user_id, NULL::timestamptz AS until,
        coalesce((SELECT max(closed_at) FROM rounds WHERE ticket_id = tickets.id), created_at) AS since
      FROM tickets WHERE ${ours} AND status <> 'closed'`),
});

export const ratings: Mapping = {
  table: 'csat_survey_responses',
  needs: ['conversation_id', 'rating', 'message_id'],
  // The customer may have written again before answering.
  joins: { asked_at: 'SELECT created_at FROM messages WHERE id = t.message_id' },
  alsoReads: { columns: ['message_id'] },
  refers: { conversation_id: 'conversations' },
  owner: ['conversation_id'],
  async convert(row) {
    const [{ id: ticketId }, score] = [row.parent('conversation_id'), row.count('rating')];
    const comment = row.text('feedback_message').trim();
    if (comment) await addToTimelines([entryOf(row, ticketId, `CSAT ${score}/${BEST_SCORE}: ${comment}`)]);
    await rateRound(row, {
      ticketId,
      score,
      bestScore: BEST_SCORE,
      at: row.instant('asked_at') ?? row.createdAt,
    });
  },
};
