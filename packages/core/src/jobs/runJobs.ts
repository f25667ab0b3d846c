import { query, sql, storableText, transaction } from '../database/index.ts';
import { backOff, fromNow, HOUR, log, now } from '../runtime/index.ts';
import type { Job, Routine, SlowJob } from './job.ts';

/** With the back-off, about a day of trying. */
const MAX_FAILURES = 35;

export const CLAIM = sql`interval '15 seconds'`;

export interface ClaimedJob {
  id: number;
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
export function claimDueJobs(
  workerId: number,
  limit: number,
  kinds: { only: SlowJob[] } | { except: SlowJob[] },
): Promise<ClaimedJob[]> {
  const names = ('only' in kinds ? kinds.only : kinds.except).map(({ name }) => name);
  return query(sql`
    WITH due AS (
      SELECT id FROM jobs
      WHERE due_at <= ${now()} AND (name = ANY(${names})) = ${'only' in kinds}
        AND (claimed_by IS NULL OR claimed_until < now() OR claimed_by NOT IN (SELECT id FROM live_workers))
      ORDER BY due_at, id LIMIT ${limit} FOR UPDATE SKIP LOCKED
    )
    UPDATE jobs SET claimed_by = ${workerId}, claimed_until = now() + ${CLAIM}
    FROM due WHERE jobs.id = due.id RETURNING jobs.id, name, failures`);
}

/** Safe to call twice for one claim: the second call finds no due row. */
export async function runClaimedJob(work: readonly (Job | Routine)[], claimed: ClaimedJob): Promise<void> {
  const job = work.find(({ name }) => name === claimed.name);
  try {
    if (!job) throw new Error('This version has no such job');
    await transaction(() => runIfDue(job, claimed.id));
  } catch (err) {
    log.error({ err, job: claimed.name }, 'A job failed');
    await postponeJob(claimed, err, claimed.failures + 1 >= MAX_FAILURES && !(job && 'every' in job));
  }
}

export async function postponeJob(
  { id, failures }: ClaimedJob,
  error: unknown,
  isGivenUp = false,
): Promise<void> {
  await query(sql`
    UPDATE jobs SET failures = ${failures + 1}, last_error = ${storableText(String(error))}, claimed_by = NULL,
      due_at = ${isGivenUp ? null : fromNow(backOff(failures + 1, HOUR))}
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
