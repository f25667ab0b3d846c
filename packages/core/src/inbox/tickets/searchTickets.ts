import { contactMatches } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import {
  allOf,
  anyOf,
  contains,
  containsWords,
  queryOne,
  sql,
  type Sql,
} from '../../infra/database/index.ts';
import { bodyContains, nameContains, noteContains, searchesMessages, withMatches } from './searchMatches.ts';
import { findPage, pagingOf, showPage, type FoundTickets, type PageRequest } from './ticketPage.ts';

const FIRST_LOOK = 100;
const LONGEST_LOOK = 1500;

/**
 * The tickets whose protocol number, subject, contact, messages, files' names or notes hold the term. An index finds a rare term at once but
 * must list every use of a common one, which is found sooner by reading down the list.
 */
export async function searchTickets(actor: Actor, among: Sql, term: string, request: PageRequest) {
  const { isCountPartial, ...found } =
    (await readDownTheList(actor, among, term, request)) ?? (await lookUp(actor, among, term, request));
  const page = await showPage(found, request);
  return { ...page, isCountPartial, tickets: await withMatches(page.tickets, term) };
}

/** These are few beside messages, so their indexes are always asked. */
const byNoteFileOrSubject = ({ companyId }: Actor, term: string) => sql`
  SELECT ticket_id FROM ticket_events WHERE company_id = ${companyId} AND ${noteContains(term)}
  UNION ALL
  SELECT ticket_id FROM messages WHERE company_id = ${companyId} AND ${nameContains(term)}
  UNION ALL
  SELECT id FROM tickets WHERE company_id = ${companyId} AND subject <> '' AND ${contains(sql`subject`, term)}`;

type Found = FoundTickets & { isCountPartial: boolean };

/** Gives up as soon as the matches so far show that a page of them lies too far down. */
async function readDownTheList(
  actor: Actor,
  among: Sql,
  term: string,
  request: PageRequest,
): Promise<Found | undefined> {
  const { condition, order, skipped } = pagingOf(request);
  const needed = skipped + request.pageSize + 1;
  const isMatch = anyOf(
    sql`protocol = ${term}`,
    sql`(SELECT ${contactMatches(term)} FROM contacts WHERE id = tickets.contact_id)`,
    searchesMessages(term) &&
      sql`(SELECT true FROM messages WHERE ticket_id = tickets.id AND ${bodyContains(term)} LIMIT 1)`,
    searchesMessages(term) && sql`id IN (${byNoteFileOrSubject(actor, term)})`,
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

async function lookUp(actor: Actor, among: Sql, term: string, request: PageRequest): Promise<Found> {
  const { companyId } = actor;
  const found = await queryOne<FoundTickets>(sql`
    WITH found AS MATERIALIZED (
      SELECT id, updated_at, waiting_since FROM tickets WHERE ${among} AND id = ANY(ARRAY(
        SELECT id FROM tickets WHERE protocol = ${term}
        UNION ALL
        SELECT id FROM tickets WHERE contact_id = ANY(ARRAY(
          SELECT id FROM contacts WHERE company_id = ${companyId} AND ${contactMatches(term)}))
        UNION ALL
        SELECT ticket_id FROM messages
        WHERE ${searchesMessages(term)} AND company_id = ${companyId} AND ${containsWords(sql`folded_body`, term)}
        UNION ALL
        SELECT ticket_id FROM (${byNoteFileOrSubject(actor, term)}) AS others WHERE ${searchesMessages(term)})))
    ${findPage(sql`found WHERE true`, sql`SELECT count(*) FROM found`, request)}`);
  return { ...found, isCountPartial: false };
}
