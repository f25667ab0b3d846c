import {
  can,
  LONG_PAGE_SIZE,
  type BreakdownRow,
  type Dashboard,
  type Grouping,
  type PeriodFigures,
} from '@balcao/contracts';
import { isOnline } from '../../accounts/online/index.ts';
import { placesOf, storeOfRow } from '../../accounts/stores/index.ts';
import { allOf, anyOf, query, queryOne, Sql, sql } from '../../infra/database/index.ts';
import {
  AGENT_ID,
  AVG_SUPPORT_TIME,
  figuresOf,
  leadsOf,
  MEASURES_OF_RESOLVED,
  measuresOfStarted,
  type Measured,
} from './measures.ts';
import {
  attendedTickets,
  resolvedRounds,
  startedRounds,
  waitingTickets,
  type Selection,
} from './selection.ts';

export async function periodFigures(
  selection: Selection,
): Promise<PeriodFigures & Pick<Dashboard, 'counts'>> {
  const { leads, ...measured } = await queryOne<Measured & { leads: number }>(sql`
    SELECT * FROM (SELECT ${measuresOfStarted()} FROM ${startedRounds(selection)}) AS started,
      (SELECT ${MEASURES_OF_RESOLVED} FROM ${resolvedRounds(selection)}) AS resolved,
      (SELECT count(*) AS leads FROM (${leadsOf(selection)}) AS once) AS contacts`);
  const { counts, ...figures } = figuresOf(measured);
  return { ...figures, leads, counts: { ...counts, leads } };
}

export const presentFigures = (selection: Selection) =>
  queryOne<{ supportHappening: number; supportPending: number }>(sql`
    SELECT (SELECT count(*) FROM ${attendedTickets(selection)}) AS support_happening,
      (SELECT count(*) FROM ${waitingTickets(selection)}) AS support_pending`);

/** The busiest first. What had no agent, queue, connection or store has a row too, so that the rows add up. */
export async function breakdownOf(selection: Selection, by: Grouping): Promise<BreakdownRow[]> {
  const { actor } = selection;
  const key = {
    user: AGENT_ID,
    queue: sql`queue_id`,
    connection: sql`connection_id`,
    store: storeOfRow(actor),
  }[by];
  const names =
    by === 'user'
      ? sql`SELECT id, name, false AS is_deleted FROM users WHERE company_id = ${actor.companyId}`
      : placesOf(actor, `${by}s`);
  const grouped = (measures: Sql, source: Sql) => sql`
    SELECT coalesce(${key}, 0) AS id, max(former_user ->> 'name') AS former_name, ${measures} FROM ${source} GROUP BY 1`;
  const rows = await query<Measured & Pick<BreakdownRow, 'name' | 'isDeleted'> & { key: number }>(sql`
    SELECT *, id AS key, coalesce(is_deleted, id > 0) AS is_deleted,
      coalesce(named.name, CASE WHEN id > 0 THEN coalesce(started.former_name, resolved.former_name) END, '') AS name
    FROM (${grouped(measuresOfStarted(), startedRounds(selection))}) AS started
      FULL JOIN (${grouped(MEASURES_OF_RESOLVED, resolvedRounds(selection))}) AS resolved USING (id)
      LEFT JOIN (${names}) AS named USING (id)
    ORDER BY support_started DESC NULLS LAST, id`);
  return rows.map((row) => ({
    id: row.key || null,
    name: row.name,
    isDeleted: row.isDeleted,
    ...figuresOf(row),
  }));
}

/** The busiest first. Deleted users have their rows, and what nobody held has one, so that the rows add up. */
export function attendantsOf(
  selection: Selection,
  most: number | null = LONG_PAGE_SIZE,
): Promise<Dashboard['attendants']> {
  const { actor, filters } = selection;
  const worksIn = (queueIds: readonly number[]) =>
    sql`(tickets > 0 OR id IN (SELECT user_id FROM user_queues WHERE queue_id = ANY(${queueIds})))`;
  const servesAny = (storeIds: readonly number[]) => sql`(tickets > 0 OR store_ids && ${storeIds})`;
  const listed = allOf(
    sql`company_id = ${actor.companyId}`,
    !can(actor, 'dashboard.readAll') &&
      anyOf(sql`id = ${actor.userId}`, can(actor, 'tickets.peek') && worksIn(actor.queueIds)),
    !!actor.storeLimit && servesAny(actor.storeLimit.storeIds),
    filters.userId !== undefined && sql`id = ${filters.userId}`,
    filters.queueId !== undefined && worksIn([filters.queueId]),
    filters.storeId !== undefined && servesAny([filters.storeId]),
  );
  return query(sql`
    WITH work AS (
      SELECT user_id AS id, former_user, count(*) AS tickets, ${AVG_SUPPORT_TIME}, avg(rating)::float8 AS rating
      FROM ${resolvedRounds(selection)} GROUP BY user_id, former_user
    )
    SELECT * FROM (
      SELECT id, name, coalesce(tickets, 0) AS tickets, avg_support_time, coalesce(rating, 0) AS rating,
        ${isOnline(sql`users.id`)} AS online, false AS is_deleted
      FROM users LEFT JOIN work USING (id) WHERE ${listed}
      UNION ALL
      SELECT coalesce((former_user ->> 'id')::bigint, 0), coalesce(former_user ->> 'name', ''), tickets, avg_support_time,
        coalesce(rating, 0), false, former_user IS NOT NULL
      FROM work WHERE id IS NULL
    ) AS attendants ORDER BY tickets DESC, fold(name), id LIMIT ${most}`);
}

/** A reason that was respelled is still one, as it is to a filter. */
export const closingReasonsOf = (selection: Selection): Promise<Dashboard['closingReasons']> =>
  query(sql`
    SELECT max(reason) AS reason, sum(total)::int AS total
    FROM (SELECT reason, count(*) AS total FROM ${resolvedRounds(selection)} GROUP BY 1) AS spellings
    GROUP BY fold(reason) ORDER BY 2 DESC, 1`);
