import { query, sql, Sql } from '../../../infra/database/index.ts';
import { rateRound, Skip, type Mapping, type Source } from '../../moveIn/index.ts';

/** Whaticket asks for 1 to 3, and Ticketz, which these tables tell, for 1 to 5. Other forks show by their scores. */
export async function likelyScaleOf(source: Source): Promise<number> {
  const table = source.find('UserRatings');
  const highest = table?.columns.includes('rate') ? await source.highestNumber(table, 'rate') : 0;
  if (highest > 5) return 10;
  return highest > 3 || source.find('WhatsappLidMaps', 'OldMessages', 'BaileysKeys') ? 5 : 3;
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

export const ratingsUpTo = (bestScore: number): Mapping => ({
  table: 'UserRatings',
  needs: ['ticketId', 'rate'],
  refers: { ticketId: 'Tickets' },
  owner: ['ticketId'],
  convert: (row) =>
    rateRound(row, {
      ticketId: row.parent('ticketId').id,
      score: row.count('rate'),
      bestScore,
      at: row.createdAt,
    }),
});
