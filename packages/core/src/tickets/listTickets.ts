import type { TicketFilter, TicketQuery, TicketStatus } from '@balcao/contracts';
import { DateTime } from 'luxon';
import type { UserActor } from '../access/index.ts';
import { findContact } from '../contacts/index.ts';
import { allOf, anyOf, byInstant, query, queryOne, sql, type Paging, type Sql } from '../database/index.ts';
import { readSettings } from '../settings/index.ts';
import { foundBy, withMatches } from './searchTickets.ts';
import { inQueues, ticketViewsOf, visibleTo, type TicketView } from './ticketView.ts';

/** Sorts the tickets in which nobody waits after all others. */
const NOT_WAITING = new Date('2200-01-01T00:00:00Z');

const sorts = {
  recent: {
    direction: 'DESC',
    column: sql`tickets.updated_at`,
    of: ({ updatedAt }: TicketView) => updatedAt,
  },
  longestWait: {
    direction: 'ASC',
    column: sql`coalesce(tickets.waiting_since, ${NOT_WAITING})`,
    of: ({ waitingSince }: TicketView) => waitingSince ?? NOT_WAITING,
  },
} as const;

/** A campaign leaves a closed ticket for each recipient, which would bury those that people resolved. */
const IS_NO_CAMPAIGN = sql`origin <> 'campaign'`;

export const hasTag = (tagId: number): Sql =>
  sql`EXISTS (SELECT FROM ticket_tags WHERE ticket_id = tickets.id AND tag_id = ${tagId})`;

export async function matching(actor: UserActor, filter: TicketFilter): Promise<Sql> {
  const { showAll, queueIds = [], tags = [], users = [], withUnreadMessages, date, updatedAt } = filter;
  // A client that sends all of the user's queues means no filter, and must not hide their tickets elsewhere.
  const namesOwnQueues = actor.profile !== 'admin' && actor.queueIds.every((id) => queueIds.includes(id));
  return allOf(
    visibleTo(actor),
    !showAll && users.length === 0 && sql`(status <> 'open' OR user_id = ${actor.userId})`,
    queueIds.length > 0 &&
      anyOf(inQueues([...queueIds, null]), namesOwnQueues && sql`user_id = ${actor.userId}`),
    users.length > 0 && sql`user_id = ANY(${users})`,
    ...tags.map(hasTag),
    withUnreadMessages && sql`unread_messages > 0`,
    date !== undefined && (await onDay(actor, sql`created_at`, date)),
    updatedAt !== undefined && (await onDay(actor, sql`updated_at`, updatedAt)),
  );
}

export async function listTickets(actor: UserActor, request: TicketQuery) {
  const { status, contactId, searchParam, snoozed = status && !searchParam ? false : undefined } = request;
  const wanted = allOf(
    await matching(actor, request),
    status && sql`status = ${status}`,
    status === 'closed' && !searchParam && contactId === undefined && IS_NO_CAMPAIGN,
    snoozed !== undefined && sql`is_snoozed = ${snoozed}`,
    contactId !== undefined && sql`contact_id = ${(await findContact(actor, contactId)).id}`,
    searchParam ? foundBy(actor, searchParam) : undefined,
  );
  const page = await pageOfTickets(wanted, request);
  return searchParam ? { ...page, tickets: await withMatches(page.tickets, searchParam) } : page;
}

export async function pageOfTickets(wanted: Sql, request: Paging & Pick<TicketQuery, 'sort'>) {
  const sort = sorts[request.sort];
  const paging = byInstant(request, sort.column, sql`tickets.id`, sort.direction);
  const page = sql`SELECT * FROM tickets WHERE ${allOf(wanted, paging.condition)} ${paging.order} ${paging.limit}`;
  const [found, { count }] = await Promise.all([
    query<TicketView>(sql`${ticketViewsOf(page)} ${paging.order}`),
    queryOne<{ count: number }>(sql`SELECT count(*) FROM tickets WHERE ${wanted}`),
  ]);
  const { rows: tickets, ...more } = paging.pageOf(found, sort.of);
  return { tickets, count, ...more };
}

export const countTickets = async (
  actor: UserActor,
  filter: TicketFilter,
): Promise<Record<TicketStatus | 'snoozed', number>> =>
  queryOne(sql`
    SELECT count(*) FILTER (WHERE status = 'pending' AND NOT is_snoozed) AS pending,
      count(*) FILTER (WHERE status = 'open' AND NOT is_snoozed) AS open,
      count(*) FILTER (WHERE status = 'closed' AND ${IS_NO_CAMPAIGN}) AS closed,
      count(*) FILTER (WHERE is_snoozed) AS snoozed
    FROM tickets WHERE ${await matching(actor, filter)}`);

async function onDay(actor: UserActor, column: Sql, day: string): Promise<Sql> {
  const start = DateTime.fromISO(day, { zone: (await readSettings(actor)).timeZone });
  return sql`(${column} >= ${start.toJSDate()} AND ${column} < ${start.plus({ days: 1 }).toJSDate()})`;
}
