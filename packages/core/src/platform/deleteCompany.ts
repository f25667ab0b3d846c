import type { Actor } from '../access/index.ts';
import { identifier, query, queryOne, sql } from '../database/index.ts';
import { forgetFilesOf } from '../files/index.ts';
import { scheduleJob, type OutsideJob } from '../jobs/index.ts';
import { signal } from '../live/index.ts';

const ROWS_AT_A_TIME = 5000;

/** Shuts the company at once, and frees its name, e-mails and tokens. Its rows may be millions, so a job removes them. */
export async function deleteCompany(actor: Actor): Promise<void> {
  const { companyId } = actor;
  const owned = sql`company_id = ${companyId}`;
  await query(
    sql`UPDATE companies SET plan_id = NULL, active = false, due_date = NULL WHERE id = ${companyId}`,
  );
  await query(sql`UPDATE users SET email = 'deleted ' || id, active = false WHERE ${owned}`);
  await query(sql`DELETE FROM sessions WHERE ${owned}`);
  // A worker that finds its lease gone unlinks the number from its phone.
  await query(sql`DELETE FROM leases WHERE connection_id IN (SELECT id FROM connections WHERE ${owned})`);
  await query(sql`UPDATE connections SET token_digest = NULL, former_token_digest = NULL WHERE ${owned}`);
  await query(sql`DELETE FROM jobs WHERE ${owned}`);
  await scheduleJob(actor, companyPurge, {});
  signal('accessChanged', { companyId });
  signal('leasesChanged', {});
}

export const companyPurge: OutsideJob<object> = {
  name: 'companyPurge',
  atOnce: 1,
  tries: 100,
  async perform(actor, _payload, stop) {
    // This job's own row goes last, with the company's.
    for (const table of (await ownedTables()).filter((name) => name !== 'jobs')) {
      do stop.throwIfAborted();
      while ((await deleteSomeRows(actor, table)) > 0);
    }
    await forgetFilesOf(actor);
    await query(sql`DELETE FROM companies WHERE id = ${actor.companyId}`);
  },
};

async function deleteSomeRows({ companyId }: Actor, table: string): Promise<number> {
  const { count } = await queryOne<{ count: number }>(sql`
    WITH gone AS (
      DELETE FROM ${identifier(table)} WHERE company_id = ${companyId} AND ctid = ANY(ARRAY(
        SELECT ctid FROM ${identifier(table)} WHERE company_id = ${companyId} LIMIT ${ROWS_AT_A_TIME}
      )) RETURNING 1
    ) SELECT count(*) FROM gone`);
  return count;
}

/** Each after the tables that refer to it. They are read from the schema, so no feature has to remember to. */
async function ownedTables(): Promise<string[]> {
  const tables = await query<{ name: string; referrers: string[] }>(sql`
    SELECT relname::text AS name,
      to_json(ARRAY(SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid = pg_class.oid)) AS referrers
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE attname = 'company_id' AND relkind = 'r' AND relnamespace = current_schema()::regnamespace`);
  const waiting = new Map(tables.map(({ name, referrers }) => [name, referrers]));
  function withReferrers(name: string): string[] {
    const referrers = waiting.get(name);
    waiting.delete(name);
    return referrers ? [...referrers.flatMap(withReferrers), name] : [];
  }
  return tables.flatMap(({ name }) => withReferrers(name));
}
