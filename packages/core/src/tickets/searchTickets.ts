import type { Actor } from '../access/index.ts';
import { contactMatches } from '../contacts/index.ts';
import { contains, query, sql, type Sql } from '../database/index.ts';
import type { TicketView } from './ticketView.ts';

/** The index is of trigrams, and a shorter term is in nearly every message anyway. */
const isSoughtInMessages = (term: string) => term.length >= 3;

const CONTEXT_BEFORE = 24;
const EXCERPT_LENGTH = 160;

/** A condition on `tickets`: the term is its protocol number, or is in its contact or one of its messages. */
export const foundBy = ({ companyId }: Actor, term: string): Sql => sql`tickets.id IN (
  SELECT id FROM tickets WHERE protocol = ${term}
  UNION ALL
  SELECT tickets.id FROM contacts JOIN tickets ON contact_id = contacts.id
  WHERE contacts.company_id = ${companyId} AND ${contactMatches(term)}
  UNION ALL
  SELECT ticket_id FROM messages
  WHERE ${isSoughtInMessages(term)} AND company_id = ${companyId} AND ${contains(sql`body`, term)})`;

/** Adds to each ticket its latest message that holds the term. */
export async function withMatches(tickets: TicketView[], term: string) {
  const matches = await query<{ ticketId: number; messageId: number; excerpt: string }>(sql`
    SELECT ticket_id, message_id,
      CASE WHEN start > 1 THEN '…' ELSE '' END || substr(body, start, ${EXCERPT_LENGTH}) AS excerpt
    FROM unnest(${isSoughtInMessages(term) ? tickets.map(({ id }) => id) : []}::bigint[]) AS page (ticket_id),
    LATERAL (
      SELECT id AS message_id, body, greatest(strpos(fold(body), fold(${term})) - ${CONTEXT_BEFORE}, 1) AS start
      FROM messages WHERE messages.ticket_id = page.ticket_id AND ${contains(sql`body`, term)}
      ORDER BY sent_at DESC, id DESC LIMIT 1
    ) AS latest`);
  return tickets.map((ticket) => ({
    ...ticket,
    match: matches.find(({ ticketId }) => ticketId === ticket.id) ?? null,
  }));
}
