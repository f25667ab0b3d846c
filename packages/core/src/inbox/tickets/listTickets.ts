import { can, type TicketFilter, type TicketQuery, type TicketStatus } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { readSettings } from '../../accounts/settings/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, anyOf, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { searchTickets } from './searchTickets.ts';
import { conditionOf, totalsOf, type TicketCriteria } from './ticketCriteria.ts';
import { criteriaOf } from './ticketFilter.ts';
import { pageOfTickets } from './ticketPage.ts';
import { inQueues, visibleTo } from './ticketView.ts';

/** A campaign leaves a closed ticket for each recipient, which would bury those that people resolved. */
const IS_NO_CAMPAIGN = sql`origin <> 'campaign'`;

export async function matching(actor: UserActor, filter: TicketFilter): Promise<TicketCriteria> {
  const { showAll, queueIds = [], tags = [], users = [], withUnreadMessages, date, updatedAt } = filter;
  // A client that sends all of the user's queues means no filter, and must not hide their tickets elsewhere.
  const namesOwnQueues =
    !can(actor, 'tickets.readAll') && actor.queueIds.every((id) => queueIds.includes(id));
  const filtered = await criteriaOf(actor, filter.filter);
  const place = allOf(
    visibleTo(actor),
    filtered.place,
    !showAll &&
      users.length === 0 &&
      !filtered.namesAgents &&
      sql`(status <> 'open' OR user_id = ${actor.userId})`,
    queueIds.length > 0 &&
      anyOf(inQueues([...queueIds, null]), namesOwnQueues && sql`user_id = ${actor.userId}`),
    // Only a plain equality lets an index give the order too.
    users.length > 0 && (users.length === 1 ? sql`user_id = ${users[0]}` : sql`user_id = ANY(${users})`),
    withUnreadMessages && sql`unread_messages > 0`,
  );
  const { further } = filtered;
  if (date !== undefined) further.push(await onDay(actor, sql`created_at`, date));
  if (updatedAt !== undefined) further.push(await onDay(actor, sql`updated_at`, updatedAt));
  return { place, tagIds: [...new Set([...tags, ...filtered.tagIds])], further };
}

export async function listTickets(actor: UserActor, request: TicketQuery) {
  const { status, contactId, searchParam, snoozed = status && !searchParam ? false : undefined } = request;
  const criteria = await matching(actor, request);
  criteria.place = allOf(
    criteria.place,
    status && sql`status = ${status}`,
    status === 'closed' && !searchParam && contactId === undefined && IS_NO_CAMPAIGN,
    snoozed !== undefined && sql`is_snoozed = ${snoozed}`,
  );
  if (contactId !== undefined)
    criteria.further.push(sql`contact_id = ${(await findContact(actor, contactId)).id}`);
  return searchParam
    ? searchTickets(actor, conditionOf(criteria), searchParam, request)
    : pageOfTickets(criteria, request);
}

const totalOf = (condition: Sql) => sql`coalesce(sum(total) FILTER (WHERE ${condition}), 0)`;

export const countTickets = async (
  actor: UserActor,
  filter: TicketFilter,
): Promise<Record<TicketStatus | 'snoozed', number>> =>
  queryOne(sql`
    SELECT ${totalOf(sql`status = 'pending' AND NOT is_snoozed`)} AS pending,
      ${totalOf(sql`status = 'open' AND NOT is_snoozed`)} AS open,
      ${totalOf(sql`status = 'closed' AND ${IS_NO_CAMPAIGN}`)} AS closed,
      ${totalOf(sql`is_snoozed`)} AS snoozed
    FROM ${totalsOf(await matching(actor, filter))}`);

async function onDay(actor: UserActor, column: Sql, day: string): Promise<Sql> {
  const start = DateTime.fromISO(day, { zone: (await readSettings(actor)).timeZone });
  return sql`(${column} >= ${start.toJSDate()} AND ${column} < ${start.plus({ days: 1 }).toJSDate()})`;
}
