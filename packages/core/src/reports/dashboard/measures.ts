import type { BreakdownRow, Figure } from '@balcao/contracts';
import { Sql, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import {
  attendedTickets,
  resolvedRounds,
  startedRounds,
  waitingTickets,
  type Selection,
} from './selection.ts';

// docs/admin/dashboard.md defines each figure. Each is written once, here, with how many rounds it is worked out from.

/** Null for a round that has no target, or still has time. */
export const isWithinTarget = (): Sql => sql`CASE
  WHEN reply_seconds IS NOT NULL THEN reply_seconds <= reply_target * 60
  WHEN by_customer AND coalesce(closed_at, abandoned_at, ${now()}) > started_at + make_interval(mins => reply_target) THEN false END`;

/** A deleted user keeps their figures. */
export const AGENT_ID = sql`coalesce(user_id, (former_user ->> 'id')::bigint)`;

export const AVG_SUPPORT_TIME = sql`avg(support_seconds)::float8 / 60 AS avg_support_time`;

export const measuresOfStarted = (): Sql => sql`
  count(*) AS support_started, avg(wait_seconds)::float8 / 60 AS avg_wait_time, count(wait_seconds) AS waits,
  percentile_disc(ARRAY[0.5, 0.9]) WITHIN GROUP (ORDER BY reply_seconds) AS first_reply, count(reply_seconds) AS replies,
  avg((${isWithinTarget()})::int)::float8 AS within_target, count(${isWithinTarget()}) AS judged`;

export const MEASURES_OF_RESOLVED = sql`
  count(*) AS support_finished, ${AVG_SUPPORT_TIME}, count(support_seconds) AS durations,
  count(rating) AS ratings, avg((rating > 1)::int)::float8 AS satisfaction`;

type Counted =
  'supportStarted' | 'supportFinished' | 'ratings' | 'waits' | 'replies' | 'judged' | 'durations';

/** In a breakdown, a row may have had only starts or only ends. */
export type Measured = Record<
  Counted | 'avgWaitTime' | 'avgSupportTime' | 'withinTarget' | 'satisfaction',
  number | null
> & {
  firstReply: number[] | null;
};

export function figuresOf(row: Measured): Omit<BreakdownRow, 'id' | 'name' | 'isDeleted'> {
  const { avgWaitTime, avgSupportTime, withinTarget, satisfaction, firstReply } = row;
  const count = (name: Counted) => row[name] ?? 0;
  const totals = {
    supportStarted: count('supportStarted'),
    supportFinished: count('supportFinished'),
    ratings: count('ratings'),
  };
  return {
    ...totals,
    avgWaitTime,
    avgSupportTime,
    withinTarget,
    satisfaction,
    firstReplyMedian: firstReply?.[0] ?? null,
    firstReplyP90: firstReply?.[1] ?? null,
    counts: {
      ...totals,
      avgWaitTime: count('waits'),
      avgSupportTime: count('durations'),
      withinTarget: count('judged'),
      satisfaction: count('ratings'),
      firstReplyMedian: count('replies'),
      firstReplyP90: count('replies'),
    },
  };
}

/** The contacts who started one conversation in the period, and no other. */
export const leadsOf = (selection: Selection): Sql =>
  sql`SELECT contact_id FROM ${startedRounds(selection)} GROUP BY contact_id HAVING count(*) = 1`;

/** A running round stands for each, with the ticket's own place. One that was imported may have none. */
const asRounds = (tickets: Sql) => sql`(
  SELECT live.id, live.id AS ticket_id, live.user_id, live.queue_id, live.connection_id, coalesce(started_at, created_at) AS started_at,
    rounds.closed_at, abandoned_at, former_user, by_customer, reply_target, wait_seconds, reply_seconds, support_seconds, rating,
    coalesce(reason, '') AS reason
  FROM (SELECT * FROM ${tickets}) AS live LEFT JOIN rounds ON ticket_id = live.id AND rounds.closed_at IS NULL) AS rounds WHERE true`;

/** The rounds that a figure is worked out from, and the instant by which they are in the period. A live one's ids are tickets'. */
export function roundsBehind(
  figure: Figure,
  selection: Selection,
): { source: Sql; at: 'startedAt' | 'closedAt'; isLive?: boolean } {
  const started = (condition = sql`true`) => ({
    source: sql`${startedRounds(selection)} AND ${condition}`,
    at: 'startedAt' as const,
  });
  const resolved = (condition = sql`true`) => ({
    source: sql`${resolvedRounds(selection)} AND ${condition}`,
    at: 'closedAt' as const,
  });
  switch (figure) {
    case 'supportHappening':
      return { source: asRounds(attendedTickets(selection)), at: 'startedAt', isLive: true };
    case 'supportPending':
      return { source: asRounds(waitingTickets(selection)), at: 'startedAt', isLive: true };
    case 'supportStarted':
      return started();
    case 'leads':
      return started(sql`contact_id IN (${leadsOf(selection)})`);
    case 'avgWaitTime':
      return started(sql`wait_seconds IS NOT NULL`);
    case 'firstReplyMedian':
    case 'firstReplyP90':
      return started(sql`reply_seconds IS NOT NULL`);
    case 'withinTarget':
      return started(sql`${isWithinTarget()} IS NOT NULL`);
    case 'supportFinished':
      return resolved();
    case 'avgSupportTime':
      return resolved(sql`support_seconds IS NOT NULL`);
    case 'ratings':
    case 'satisfaction':
      return resolved(sql`rating IS NOT NULL`);
  }
}
