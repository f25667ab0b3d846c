import type { Actor } from '../access/index.ts';
import { contactMatches } from '../contacts/index.ts';
import { allOf, anyOf, query, queryOne, sql, type Sql } from '../database/index.ts';
import { findPage, pagingOf, showPage, type FoundTickets, type PageRequest } from './ticketPage.ts';
import type { TicketView } from './ticketView.ts';

/** The index is of trigrams, and a shorter term is in nearly every message anyway. */
const isSoughtInMessages = (term: string) => term.length >= 3;

/** Written so that no index serves it: within one ticket, reading the messages is quicker. */
const bodyHolds = (term: string) => sql`strpos(folded_body, fold(${term})) > 0`;

const FIRST_LOOK = 100;
const LONGEST_LOOK = 1500;
const CONTEXT_BEFORE = 24;
const EXCERPT_LENGTH = 160;

/**
 * The tickets whose protocol number, contact or messages hold the term. An index finds a rare term at once but
 * must list every use of a common one, which is found sooner by reading down the list.
 */
export async function searchTickets(actor: Actor, among: Sql, term: string, request: PageRequest) {
  const { isCountPartial, ...found } =
    (await readDownTheList(among, term, request)) ?? (await lookUp(actor, among, term, request));
  const page = await showPage(found, request);
  return { ...page, isCountPartial, tickets: await withMatches(page.tickets, term) };
}

type Found = FoundTickets & { isCountPartial: boolean };

/** Gives up as soon as the matches so far show that a page of them lies too far down. */
async function readDownTheList(among: Sql, term: string, request: PageRequest): Promise<Found | undefined> {
  const { condition, order, skipped } = pagingOf(request);
  const needed = skipped + request.pageSize + 1;
  const isMatch = anyOf(
    sql`protocol = ${term}`,
    sql`(SELECT ${contactMatches(term)} FROM contacts WHERE id = tickets.contact_id)`,
    isSoughtInMessages(term) &&
      sql`(SELECT true FROM messages WHERE ticket_id = tickets.id AND ${bodyHolds(term)} LIMIT 1)`,
  );
  const matches: number[] = [];
  for (let read = 0, depth = FIRST_LOOK; depth <= LONGEST_LOOK;) {
    const { ids, count } = await queryOne<FoundTickets>(sql`
      SELECT coalesce(json_agg(id ${order}) FILTER (WHERE ${isMatch}), '[]') AS ids, count(*) FROM (
        SELECT id, protocol, contact_id, updated_at, waiting_since FROM tickets
        WHERE ${allOf(among, condition)} ${order} LIMIT ${depth - read} OFFSET ${read}) AS tickets`);
    matches.push(...ids.filter((id) => !matches.includes(id)));
    read += count;
    const hasEnded = read < depth;
    if (hasEnded || matches.length >= needed) {
      const isCountPartial = !hasEnded || Boolean(condition);
      return { ids: matches.slice(skipped, needed), count: matches.length, isCountPartial };
    }
    depth = Math.max(read + FIRST_LOOK, Math.ceil((1.2 * read * needed) / matches.length));
  }
  return undefined;
}

async function lookUp({ companyId }: Actor, among: Sql, term: string, request: PageRequest): Promise<Found> {
  const found = await queryOne<FoundTickets>(sql`
    WITH found AS MATERIALIZED (
      SELECT id, updated_at, waiting_since FROM tickets WHERE ${among} AND id = ANY(ARRAY(
        SELECT id FROM tickets WHERE protocol = ${term}
        UNION ALL
        SELECT id FROM tickets WHERE contact_id = ANY(ARRAY(
          SELECT id FROM contacts WHERE company_id = ${companyId} AND ${contactMatches(term)}))
        UNION ALL
        SELECT ticket_id FROM messages
        WHERE ${isSoughtInMessages(term)} AND company_id = ${companyId} AND folded_body LIKE containing(${term}))))
    ${findPage(sql`found WHERE true`, sql`SELECT count(*) FROM found`, request)}`);
  return { ...found, isCountPartial: false };
}

/** Adds to each ticket its latest message that holds the term. */
async function withMatches(tickets: TicketView[], term: string) {
  const matches = await query<{ ticketId: number; messageId: number; excerpt: string }>(sql`
    SELECT ticket_id, message_id,
      CASE WHEN start > 1 THEN '…' ELSE '' END || substr(body, start, ${EXCERPT_LENGTH}) AS excerpt
    FROM unnest(${isSoughtInMessages(term) ? tickets.map(({ id }) => id) : []}::bigint[]) AS page (ticket_id),
    LATERAL (
      SELECT id AS message_id, body, greatest(strpos(folded_body, fold(${term})) - ${CONTEXT_BEFORE}, 1) AS start
      FROM messages WHERE messages.ticket_id = page.ticket_id AND ${bodyHolds(term)}
      ORDER BY sent_at DESC, id DESC LIMIT 1
    ) AS latest`);
  return tickets.map((ticket) => ({
    ...ticket,
    match: matches.find(({ ticketId }) => ticketId === ticket.id) ?? null,
  }));
}
