import { query, sql, storableText, transaction, type Sql } from '../database/index.ts';
import { backOff, fromNow, HOUR, log, now } from '../runtime/index.ts';
import type { Job, Routine, OutsideJob } from './job.ts';

/** With the back-off, about a day of trying. */
const MAX_FAILURES = 35;

export const CLAIM = sql`interval '15 seconds'`;

export interface ClaimedJob {
  id: number;
  companyId: number | null;
  name: string;
  failures: number;
}

export async function armRoutines(work: readonly (Job | Routine)[]): Promise<void> {
  const names = work.filter((item) => 'every' in item).map(({ name }) => name);
  await query(
    sql`INSERT INTO jobs (name, due_at) SELECT unnest(${names}::text[]), ${now()} ON CONFLICT DO NOTHING`,
  );
}

/** A claim lapses with its worker, or after a while in case Redis lost the job on its way. */
export const isClaimable = (): Sql => sql`due_at <= ${now()}
  AND (claimed_by IS NULL OR claimed_until < now() OR claimed_by NOT IN (SELECT id FROM live_workers))`;

export const claim = (workerId: number, due: Sql): Promise<ClaimedJob[]> =>
  query(sql`
    WITH due AS (${due})
    UPDATE jobs SET claimed_by = ${workerId}, claimed_until = now() + ${CLAIM}
    FROM due WHERE jobs.id = due.id RETURNING jobs.id, company_id, name, failures`);

export const claimDueJobs = (workerId: number, limit: number, except: OutsideJob[]): Promise<ClaimedJob[]> =>
  claim(
    workerId,
    sql`
      SELECT id FROM jobs WHERE ${isClaimable()} AND name <> ALL(${except.map(({ name }) => name)})
      ORDER BY due_at, id LIMIT ${limit} FOR UPDATE SKIP LOCKED`,
  );

/** Safe to call twice for one claim: the second call finds no due row. */
export async function runClaimedJob(work: readonly (Job | Routine)[], claimed: ClaimedJob): Promise<void> {
  const job = work.find(({ name }) => name === claimed.name);
  try {
    if (!job) throw new Error('This version has no such job');
    await transaction(() => runIfDue(job, claimed.id));
  } catch (err) {
    log.error({ err, job: claimed.name }, 'A job failed');
    const isGivenUp = claimed.failures + 1 >= MAX_FAILURES && !(job && 'every' in job);
    await postponeJob(claimed, err, isGivenUp ? null : undefined);
  }
}

/** With a `pause` of null, it is never tried again. */
export async function postponeJob(
  { id, failures }: ClaimedJob,
  error: unknown,
  pause: number | null = backOff(failures + 1, HOUR),
): Promise<void> {
  await query(sql`
    UPDATE jobs SET failures = ${failures + 1}, last_error = ${storableText(String(error))}, claimed_by = NULL,
      due_at = ${pause === null ? null : fromNow(pause)}
    WHERE id = ${id}`);
}

async function runIfDue(job: Job | Routine, id: number): Promise<void> {
  const [row] = await query<{ companyId: number; payload: never }>(
    sql`SELECT company_id, payload FROM jobs WHERE id = ${id} AND due_at <= ${now()} FOR UPDATE`,
  );
  if (!row) return;
  if ('every' in job) {
    await job.run();
    await query(
      sql`UPDATE jobs SET due_at = ${fromNow(job.every)}, failures = 0, claimed_by = NULL WHERE id = ${id}`,
    );
  } else {
    await job.run({ companyId: row.companyId }, row.payload);
    await query(sql`DELETE FROM jobs WHERE id = ${id}`);
  }
}
