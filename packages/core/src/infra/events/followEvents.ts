import { sql, type Sql } from '../database/index.ts';
import type { OneOffJob } from '../jobs/index.ts';
import type { Registration } from '../runtime/index.ts';

export interface StoredEvents {
  eventIds: number[];
}

const followers: { name: string; isWanted: Sql }[] = [];

/**
 * Gives a job the ids of a transaction's events that meet a condition on `added`, which has their `company_id`, `name` and `contact_id`.
 * The job's row is written by the statement that stores them, so events that nobody wants cost no statement.
 */
export const followEvents =
  ({ name }: OneOffJob<StoredEvents>, isWanted: Sql): Registration =>
  () =>
    void followers.push({ name, isWanted });

/** More events than this in one transaction are a backlog, whose jobs wait a second so that one can take them all. */
const BACKLOG = sql`10`;

/** Selects a row of `jobs` for each follower and company. */
export const jobsForAdded = (): Sql =>
  followers.reduce(
    (all, { name, isWanted }) => sql`${all} UNION ALL
      SELECT company_id, ${name}::text, jsonb_build_object('eventIds', jsonb_agg(id ORDER BY id)),
        min(occurred_at) + (count(*) > ${BACKLOG})::int * interval '1 second'
      FROM added WHERE ${isWanted} GROUP BY company_id`,
    sql`SELECT NULL::bigint, NULL::text, NULL::jsonb, NULL::timestamptz WHERE false`,
  );
