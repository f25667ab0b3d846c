import { query, sql, Sql } from '../../../infra/database/index.ts';
import type { Mapping } from '../mapping.ts';
import { Skip } from '../Row.ts';
import { Source } from '../source.ts';

/** Whaticket asks for 1 to 3, and Ticketz, which these tables tell, for 1 to 5. Other forks show by their scores. */
export async function likelyScaleOf(source: Source): Promise<number> {
  const table = source.find('UserRatings');
  const highest = table?.columns.includes('rate') ? await source.highestNumber(table, 'rate') : 0;
  if (highest > 5) return 10;
  return highest > 3 || source.find('WhatsappLidMaps', 'OldMessages', 'BaileysKeys') ? 5 : 3;
}

/** The middle of a scale is a 2. */
function onOurScale(score: number, best: number): number {
  const share = (score - 1) / (best - 1);
  return share < 0.4 ? 1 : share <= 0.6 ? 2 : 3;
}

/** The first thing written once an agent had the ticket. Before that, an unmarked text may be a bot's. */
const findFirstReplies = (ours: Sql) =>
  query(sql`
    UPDATE rounds SET replied_at = (
      SELECT greatest(min(sent_at), started_at) FROM messages WHERE ticket_id = rounds.ticket_id AND origin = 'agent'
        AND sent_at BETWEEN date_trunc('second', coalesce(accepted_at, started_at)) AND coalesce(closed_at, 'infinity') HAVING count(*) > 0)
    WHERE ${ours} AND by_customer`);

export const rounds: Mapping = {
  table: 'TicketTraking',
  alsoCalled: ['TicketTrakings', 'TicketTracking'],
  into: 'rounds',
  needs: ['ticketId', 'finishedAt'],
  refers: { ticketId: 'Tickets', userId: 'Users', queueId: 'Queues', whatsappId: 'Whatsapps' },
  owner: ['ticketId'],
  async convert(row) {
    const ticket = row.parent('ticketId');
    const [queuedAt, acceptedAt] = [row.instant('queuedAt'), row.instant('startedAt')];
    const [ratingAt, finishedAt] = [row.instant('ratingAt'), row.instant('finishedAt')];
    // Service ends when the rating is asked for, as that dashboard counts it.
    const closedAt = ratingAt ?? finishedAt;
    if (!closedAt && ticket.status === 'closed') throw new Skip('it never ended, and its ticket is resolved');
    // There, a ticket that waits for its rating is open, but hidden.
    if (ratingAt && !finishedAt)
      await query(sql`
        UPDATE tickets SET status = 'closed', closed_at = ${ratingAt}, unread_messages = 0
        WHERE id = ${ticket.id} AND status = 'open' AND updated_at < ${ratingAt}::timestamptz + interval '1 minute'`);
    const moments = [queuedAt ?? row.createdAt, acceptedAt, closedAt].filter((moment) => moment !== null);
    return {
      ticket_id: ticket.id,
      contact_id: ticket.contactId,
      user_id: closedAt ? row.idOf('userId') : ticket.userId,
      queue_id: row.idOf('queueId') ?? ticket.queueId,
      connection_id: row.idOf('whatsappId') ?? ticket.connectionId,
      started_at: new Date(Math.min(...moments.map(Number))),
      accepted_at: acceptedAt && closedAt && acceptedAt > closedAt ? closedAt : acceptedAt,
      closed_at: closedAt,
      by_customer: queuedAt !== null,
    };
  },

  async settle(ours) {
    await findFirstReplies(ours);
    // Reports count an unresolved ticket by its running round.
    await query(sql`
      INSERT INTO rounds (company_id, ticket_id, contact_id, user_id, queue_id, connection_id, started_at, accepted_at, by_customer)
      SELECT company_id, id, contact_id, user_id, queue_id, connection_id, updated_at,
        CASE WHEN status = 'open' THEN updated_at END, false
      FROM tickets WHERE ${ours} AND status <> 'closed' ON CONFLICT DO NOTHING`);
  },
};

export const ratings: Mapping = {
  table: 'UserRatings',
  needs: ['ticketId', 'rate'],
  refers: { ticketId: 'Tickets' },
  owner: ['ticketId'],
  async convert(row) {
    const score = row.count('rate');
    if (score === 0) throw new Skip('it has no score');
    const rating = onOurScale(score, row.bestScore);
    if (rating !== score) row.change(`its score was ${score} of ${row.bestScore}, and is now ${rating} of 3`);
    const rated = await query(sql`
      UPDATE rounds SET rating = ${rating}
      WHERE rating IS NULL AND id = (
        SELECT id FROM rounds WHERE ticket_id = ${row.parent('ticketId').id} AND started_at <= ${row.createdAt} AND closed_at IS NOT NULL
        ORDER BY started_at DESC LIMIT 1)
      RETURNING id`);
    if (rated.length === 0) throw new Skip('no round of service is left for it to rate');
  },
};
