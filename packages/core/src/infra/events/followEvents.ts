import { sql, type Sql } from '../database/index.ts';
import type { OneOffJob } from '../jobs/index.ts';
import type { Registration } from '../runtime/index.ts';

export interface StoredEvents {
  eventIds: number[];
}

const followers: { name: string; isWanted: Sql }[] = [];

/**
 * Gives a job the ids of a transaction's events that meet a condition on `added`, which has their `company_id`, `name`, `contact_id` and `data`.
 * The job's row is written by the statement that stores them, so events that nobody wants cost no statement.
 */
export const followEvents =
  ({ name }: OneOffJob<StoredEvents>, isWanted: Sql): Registration =>
  () =>
    void followers.push({ name, isWanted });

/**
 * Selects a row of `jobs` for each follower and company. A follower that is cheaper in bulk can plan a run for a moment
 * later: new rows then wait behind that one, for it to take them all with `takeJobs`.
 */
export const jobsForAdded = (): Sql =>
  followers.reduce(
    (all, { name, isWanted }) => sql`${all} UNION ALL
      SELECT company_id, ${name}::text, jsonb_build_object('eventIds', ids), coalesce((
        SELECT due_at + interval '2 seconds' FROM jobs
        WHERE name = ${name} AND company_id = wanted.company_id AND failures = 0 AND due_at > at AND due_at < at + interval '5 seconds'
        ORDER BY due_at LIMIT 1), at)
      FROM (SELECT company_id, jsonb_agg(id ORDER BY id) AS ids, max(occurred_at) AS at FROM added WHERE ${isWanted} GROUP BY 1) AS wanted`,
    sql`SELECT NULL::bigint, NULL::text, NULL::jsonb, NULL::timestamptz WHERE false`,
  );
