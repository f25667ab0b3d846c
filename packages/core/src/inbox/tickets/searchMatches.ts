import { searchWordsOf, type ListedTicket } from '@balcao/contracts';
import { allOf, contains, query, sql, type Sql } from '../../infra/database/index.ts';
import type { TicketView } from './ticketView.ts';

const MOST_MATCHES = 50;
const CONTEXT_BEFORE = 24;
const EXCERPT_LENGTH = 160;

/** The indexes are of trigrams, and a shorter term is in nearly every message anyway. */
export const searchesMessages = (term: string): boolean => term.length >= 3;

/** Written so that no index serves it: within one ticket, reading the messages is quicker. */
const holds = (folded: Sql, term: string) =>
  allOf(...searchWordsOf(term).map((word) => sql`strpos(${folded}, fold(${word})) > 0`));

export const bodyContains = (term: string): Sql => holds(sql`folded_body`, term);

const FILE_NAME = sql`details #>> '{media,name}'`;
const IS_NOTE = sql`kind IN ('note', 'transferred', 'merged') AND text <> ''`;

/** Only documents: the names of other files are made up. */
export const nameContains = (term: string): Sql =>
  sql`media_type = 'application' AND ${contains(FILE_NAME, term)}`;

export const noteContains = (term: string): Sql => sql`${IS_NOTE} AND ${contains(sql`text`, term)}`;

const excerptOf = (text: Sql, term: string) => sql`(
  SELECT CASE WHEN start > 1 THEN '…' ELSE '' END || substr(${text}, start, ${EXCERPT_LENGTH})
  FROM greatest(strpos(fold(${text}), fold(${searchWordsOf(term)[0]})) - ${CONTEXT_BEFORE}, 1) AS start)`;

/** Adds to each ticket the messages, and the latest note, that hold the term. */
export async function withMatches(tickets: TicketView[], term: string) {
  if (tickets.length === 0) return [];
  const inName = sql`media_type = 'application' AND ${holds(sql`fold(${FILE_NAME})`, term)}`;
  const shown = sql`CASE WHEN ${bodyContains(term)} THEN body ELSE ${FILE_NAME} END`;
  const found = await query<Pick<ListedTicket, 'match' | 'matchingNote'> & { ticketId: number }>(sql`
    SELECT ticket_id,
      (SELECT json_strip_nulls(json_build_object(
          'messageId', id, 'earlierIds', nullif(ids[2:], '{}'), 'excerpt', ${excerptOf(shown, term)}))
        FROM messages WHERE id = ids[1]) AS match,
      (SELECT ${excerptOf(sql`text`, term)} FROM ticket_events
        WHERE ticket_id = page.ticket_id AND ${IS_NOTE} AND ${holds(sql`fold(text)`, term)} ORDER BY id DESC LIMIT 1) AS matching_note
    FROM unnest(${searchesMessages(term) ? tickets.map(({ id }) => id) : []}::bigint[]) AS page (ticket_id),
    LATERAL (
      SELECT ARRAY(
        SELECT id FROM messages WHERE ticket_id = page.ticket_id AND (${bodyContains(term)} OR ${inName})
        ORDER BY sent_at DESC, id DESC LIMIT ${MOST_MATCHES}) AS ids OFFSET 0) AS matching`);
  return tickets.map((ticket) => {
    const { match = null, matchingNote } = found.find(({ ticketId }) => ticketId === ticket.id) ?? {};
    return { ...ticket, match, matchingNote };
  });
}
