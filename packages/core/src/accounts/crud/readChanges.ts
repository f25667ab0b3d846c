// Triggers stamp each row's `changed_at` by the database's clock, and note each deletion.
import type { ChangeQuery } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY } from '../../infra/runtime/index.ts';
import { readCompanyTime } from '../settings/index.ts';

const PAGE_SIZE = 200;

/** A page of the ids that have changed and meet a condition, and of those deleted. */
export async function readChanges(
  actor: Actor,
  table: 'contacts' | 'tickets' | 'messages' | 'deals',
  condition: Sql,
  {
    cursor,
    updatedSince = '1970-01-01T00:00:00Z',
    pageSize = PAGE_SIZE,
  }: ChangeQuery & { pageSize?: number },
) {
  const [microseconds, lastId, settledAt] = cursor?.split('_').map(Number) ?? [
    (await readCompanyTime(actor, updatedSince)).getTime() * 1000,
    0,
    await settledUntil(),
  ];
  const next = sql`
    company_id = ${actor.companyId} AND (changed_at, id) > ('epoch'::timestamptz + ${microseconds}::bigint * interval '1 microsecond', ${lastId})
    ORDER BY changed_at, id LIMIT ${pageSize + 1}`;
  const found = await query<{ id: number; at: number; isDeleted: boolean }>(sql`
    SELECT id, (extract(epoch FROM changed_at) * 1000000)::bigint AS at, is_deleted FROM (
      (SELECT id, changed_at, false AS is_deleted FROM ${identifier(table)} WHERE ${condition} AND ${next})
      UNION ALL (SELECT id, changed_at, true FROM deletions WHERE table_name = ${table} AND ${next})) AS changes
    ORDER BY changed_at, id LIMIT ${pageSize + 1}`);

  const page = found.slice(0, pageSize);
  const last = found.length > pageSize ? page.at(-1) : undefined;
  return {
    ids: page.filter(({ isDeleted }) => !isDeleted).map(({ id }) => id),
    deletedIds: page.filter(({ isDeleted }) => isDeleted).map(({ id }) => id),
    hasMore: Boolean(last),
    nextCursor: last ? `${last.at}_${last.id}_${settledAt}` : null,
    nextUpdatedSince: last ? undefined : new Date(Number(settledAt)),
  };
}

/**
 * Whatever commits from now on is stamped later than this, so a pass that began now has missed nothing before it.
 * The next pass starts here, and may list a change for the second time.
 */
async function settledUntil(): Promise<number> {
  const { at } = await queryOne<{ at: Date }>(sql`
    SELECT date_trunc('milliseconds', least(now(), min(xact_start))) AS at
    FROM pg_stat_activity WHERE datname = current_database() AND backend_xid IS NOT NULL`);
  return at.getTime();
}

export const pruneDeletions = defineJob({
  kind: 'recurring',
  name: 'pruneDeletions',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM deletions WHERE changed_at < now() - interval '90 days'`);
  },
});
