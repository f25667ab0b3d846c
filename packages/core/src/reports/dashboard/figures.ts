import { LONG_PAGE_SIZE, type Dashboard, type PeriodFigures } from '@balcao/contracts';
import { isOnline } from '../../accounts/online/index.ts';
import { allOf, anyOf, query, queryOne, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { resolvedRounds, selected, startedRounds, type Selection } from './selection.ts';

// docs/admin/dashboard.md defines each of these.

const avgSupportTime = sql`avg(support_seconds)::float8 / 60 AS avg_support_time`;

export async function periodFigures(selection: Selection): Promise<PeriodFigures> {
  const { firstReply, ...figures } = await queryOne<PeriodFigures & { firstReply: number[] | null }>(sql`
    SELECT * FROM (
      SELECT count(*) AS support_started,
        avg(wait_seconds)::float8 / 60 AS avg_wait_time,
        percentile_disc(ARRAY[0.5, 0.9]) WITHIN GROUP (ORDER BY reply_seconds) AS first_reply,
        avg(CASE
          WHEN reply_seconds IS NOT NULL THEN (reply_seconds <= reply_target * 60)::int
          WHEN by_customer AND coalesce(closed_at, abandoned_at, ${now()}) > started_at + make_interval(mins => reply_target) THEN 0
        END)::float8 AS within_target
      FROM ${startedRounds(selection)}
    ) AS started, (
      SELECT count(*) AS support_finished, ${avgSupportTime}, count(rating) AS ratings,
        avg((rating > 1)::int)::float8 AS satisfaction
      FROM ${resolvedRounds(selection)}
    ) AS resolved, (
      SELECT count(*) AS leads FROM (SELECT FROM ${startedRounds(selection)} GROUP BY contact_id HAVING count(*) = 1) AS once
    ) AS contacts`);
  return { ...figures, firstReplyMedian: firstReply?.[0] ?? null, firstReplyP90: firstReply?.[1] ?? null };
}

/** A waiting ticket is nobody's yet, so an agent counts those of their queues. */
export const presentFigures = (selection: Selection) =>
  queryOne<{ supportHappening: number; supportPending: number }>(sql`
    SELECT (SELECT count(*) FROM tickets WHERE status = 'open' AND ${selected(selection)}) AS support_happening,
      (SELECT count(*) FROM tickets WHERE status = 'pending' AND origin <> 'history' AND ${selected(selection, true)}) AS support_pending`);

/** The busiest first. Deleted users have their rows, and what nobody held has one, so that the rows add up. */
export function attendantsOf(
  selection: Selection,
  most: number | null = LONG_PAGE_SIZE,
): Promise<Dashboard['attendants']> {
  const { actor, filters } = selection;
  const worksIn = (queueIds: readonly number[]) =>
    sql`(tickets > 0 OR id IN (SELECT user_id FROM user_queues WHERE queue_id = ANY(${queueIds})))`;
  const listed = allOf(
    sql`company_id = ${actor.companyId}`,
    actor.profile !== 'admin' &&
      anyOf(sql`id = ${actor.userId}`, actor.profile === 'supervisor' && worksIn(actor.queueIds)),
    filters.userId !== undefined && sql`id = ${filters.userId}`,
    filters.queueId !== undefined && worksIn([filters.queueId]),
  );
  return query(sql`
    WITH work AS (
      SELECT user_id AS id, former_user, count(*) AS tickets, ${avgSupportTime}, avg(rating)::float8 AS rating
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

export const closingReasonsOf = (selection: Selection): Promise<Dashboard['closingReasons']> =>
  query(
    sql`SELECT reason, count(*) AS total FROM ${resolvedRounds(selection)} GROUP BY 1 ORDER BY 2 DESC, 1`,
  );
