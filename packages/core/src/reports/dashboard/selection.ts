import { can, type DashboardQuery } from '@balcao/contracts';
import { assertOwned } from '../../accounts/crud/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { storeOfRow } from '../../accounts/stores/index.ts';
import { assertPlaceExists } from '../../inbox/tickets/index.ts';
import type { Member } from '../../infra/access/index.ts';
import { allOf, anyOf, Sql, sql } from '../../infra/database/index.ts';
import { dayOf, periodOf, type Period } from './period.ts';

/** What one reading of the dashboard is about. */
export interface Selection {
  actor: Member;
  filters: DashboardQuery;
  period: Period;
}

export async function select(actor: Member, filters: DashboardQuery): Promise<Selection> {
  await assertPlaceExists(actor, filters);
  await assertOwned(actor, { storeId: filters.storeId });
  return { actor, filters, period: periodOf(filters, (await readSettings(actor)).timeZone) };
}

/** Whose figures one reads: one's own, with `withQueues` also those of one's queues, or everyone's. Never another store's. */
function readableBy(actor: Member, withQueues: boolean): Sql {
  const { userId, queueIds, storeLimit } = actor;
  const readsAll = can(actor, 'dashboard.readAll');
  if (readsAll && !storeLimit) return sql`true`;
  const inOwnQueues = sql`queue_id = ANY(${queueIds})`;
  const inOwnStores =
    !!storeLimit && sql`coalesce(${storeOfRow(actor)} = ANY(${storeLimit.storeIds}), ${inOwnQueues})`;
  return anyOf(
    sql`user_id = ${userId}`,
    (readsAll || withQueues) && allOf(!readsAll && inOwnQueues, inOwnStores),
  );
}

/** A condition on `rounds` or `tickets`. */
function selected({ actor, filters }: Selection, withQueues = can(actor, 'tickets.peek')): Sql {
  const { queueId, userId, whatsappId, storeId } = filters;
  return allOf(
    sql`company_id = ${actor.companyId}`,
    readableBy(actor, withQueues),
    queueId !== undefined && sql`queue_id = ${queueId}`,
    userId !== undefined && sql`user_id = ${userId}`,
    whatsappId !== undefined && sql`connection_id = ${whatsappId}`,
    storeId !== undefined && sql`${storeOfRow(actor)} = ${storeId}`,
  );
}

function roundsBy(column: Sql, selection: Selection): Sql {
  const { period } = selection;
  return sql`rounds WHERE ${selected(selection)}
    AND ${column} >= ${period.first.toJSDate()} AND ${column} < ${dayOf(period, period.days).toJSDate()}`;
}

export const startedRounds = (selection: Selection): Sql => roundsBy(sql`started_at`, selection);
export const resolvedRounds = (selection: Selection): Sql => roundsBy(sql`closed_at`, selection);

export const attendedTickets = (selection: Selection): Sql =>
  sql`tickets WHERE status = 'open' AND ${selected(selection)}`;

/** A waiting ticket is nobody's yet, so an agent counts those of their queues. */
export const waitingTickets = (selection: Selection): Sql =>
  sql`tickets WHERE status = 'pending' AND origin <> 'history' AND ${selected(selection, true)}`;

/** PostgreSQL reads a bare offset given as text with the opposite sign. */
export function zoneOf({ period: { first } }: Selection): Sql {
  return first.zone.isUniversal || /^[+-]/.test(first.zone.name)
    ? sql`make_interval(mins => ${first.offset})`
    : sql`${first.zone.name}::text`;
}
