import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, queryOne, sql } from '../../infra/database/index.ts';
import { deleteFilesOf } from '../../infra/files/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { closeAccount, verifyCharge } from '../billing/index.ts';

const ROWS_AT_A_TIME = 5000;
/** Invoices and charges are the host's accounts. Jobs follow those charges, and this purge is one. */
const KEPT_TABLES = ['invoices', 'charges', 'jobs'];

/** Shuts the company at once, and frees its name, e-mails and tokens. Its rows may be millions, so a job removes them. */
export async function deleteCompany(actor: Actor): Promise<void> {
  const { companyId } = actor;
  const owned = sql`company_id = ${companyId}`;
  await query(sql`
    UPDATE companies SET plan_id = NULL, active = false, due_date = NULL, email = '', phone = '', schedules = '[]'
    WHERE id = ${companyId}`);
  await closeAccount(actor);
  await query(sql`UPDATE users SET email = 'deleted ' || id, active = false WHERE ${owned}`);
  await query(sql`DELETE FROM sessions WHERE ${owned}`);
  // A worker that finds its lease gone unlinks the number from its phone.
  await query(sql`DELETE FROM leases WHERE connection_id IN (SELECT id FROM connections WHERE ${owned})`);
  await query(sql`UPDATE connections SET token_digest = NULL, former_token_digest = NULL WHERE ${owned}`);
  await query(sql`DELETE FROM jobs WHERE ${owned} AND name <> ${verifyCharge.name}`);
  await scheduleJob(actor, companyPurge, {});
  signal('accessChanged', { companyId });
  signal('leasesChanged', {});
}

export const companyPurge = defineJob<object>({
  kind: 'external',
  name: 'companyPurge',
  atOnce: 1,
  tries: 100,
  async run(actor, _payload, stop) {
    for (const table of (await ownedTables()).filter((name) => !KEPT_TABLES.includes(name))) {
      do stop.throwIfAborted();
      while ((await deleteSomeRows(actor, table)) > 0);
    }
    await deleteFilesOf(actor);
    // With invoices, its row stays to give them a name.
    await query(sql`
      DELETE FROM companies WHERE id = ${actor.companyId} AND NOT EXISTS (SELECT FROM invoices WHERE company_id = companies.id)`);
  },
});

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
