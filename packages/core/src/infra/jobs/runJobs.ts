import { query, sql, storableText, transaction, type Sql } from '../database/index.ts';
import { fromNow, HOUR, log, now, SECOND } from '../runtime/index.ts';
import { TRIES_FOR_A_DAY, usualPauseAfter } from './attemptJob.ts';
import type { OneOffJob, RecurringJob } from './defineJob.ts';
import { findJob, jobsOfKind } from './registry.ts';

/** Workers' clocks may differ by this much. */
const SKEW = 10 * SECOND;

export const CLAIM = sql`interval '15 seconds'`;

export interface ClaimedJob {
  id: number;
  companyId: number | null;
  name: string;
  lane: string | null;
  failures: number;
}

export async function scheduleRecurringJobs(): Promise<void> {
  const names = jobsOfKind('recurring').map(({ name }) => name);
  await query(
    sql`INSERT INTO jobs (name, due_at) SELECT unnest(${names}::text[]), ${now()} ON CONFLICT DO NOTHING`,
  );
}

/** One that is due later than it could have been planned was planned while the clock ran ahead. */
export async function resumeRecurringJobs(): Promise<void> {
  const limits = jobsOfKind('recurring').map(({ name, every }) => ({ name, latest: fromNow(every + SKEW) }));
  await query(sql`
    UPDATE jobs SET due_at = ${now()} FROM json_to_recordset(${JSON.stringify(limits)}) AS limits (name text, latest timestamptz)
    WHERE company_id IS NULL AND jobs.name = limits.name
      AND due_at > CASE WHEN failures = 0 THEN latest ELSE ${fromNow(HOUR + SKEW)} END`);
}

/** A claim lapses with its worker, or after a while in case Redis lost the job on its way. */
export const isClaimable = (): Sql => sql`due_at <= ${now()}
  AND (claimed_by IS NULL OR claimed_until < now() OR claimed_by NOT IN (SELECT id FROM live_workers))`;

export const claim = (workerId: number, due: Sql): Promise<ClaimedJob[]> =>
  query(sql`
    WITH due AS (${due})
    UPDATE jobs SET claimed_by = ${workerId}, claimed_until = now() + ${CLAIM}
    FROM due WHERE jobs.id = due.id RETURNING jobs.id, company_id, name, payload ->> 'lane' AS lane, failures`);

export const claimDueJobs = (workerId: number, limit: number): Promise<ClaimedJob[]> =>
  claim(
    workerId,
    sql`
      SELECT id FROM jobs WHERE ${isClaimable()} AND name <> ALL(${jobsOfKind('external').map(({ name }) => name)})
      ORDER BY due_at, id LIMIT ${limit} FOR UPDATE SKIP LOCKED`,
  );

/** Safe to call twice for one claim: the second call finds no due row. */
export async function runClaimedJob(claimed: ClaimedJob): Promise<void> {
  const job = findJob(claimed.name);
  try {
    if (job?.kind !== 'oneOff' && job?.kind !== 'recurring') throw new Error('This version has no such job');
    await transaction(() => runIfDue(job, claimed.id));
  } catch (err) {
    log.error({ err, job: claimed.name }, 'A job failed');
    const failures = claimed.failures + 1;
    const isGivenUp = failures >= TRIES_FOR_A_DAY && job?.kind !== 'recurring';
    await postponeJob(claimed, err, isGivenUp ? null : usualPauseAfter(failures));
  }
}

/** With a `pause` of null, it is never tried again. */
export async function postponeJob(
  { id, failures }: ClaimedJob,
  error: unknown,
  pause: number | null,
): Promise<void> {
  await query(sql`
    UPDATE jobs SET failures = ${failures + 1}, last_error = ${storableText(String(error))}, claimed_by = NULL,
      due_at = ${pause === null ? null : fromNow(pause)}
    WHERE id = ${id}`);
}

async function runIfDue(job: OneOffJob | RecurringJob, id: number): Promise<void> {
  const [row] = await query<{ companyId: number; payload: never }>(
    sql`SELECT company_id, payload FROM jobs WHERE id = ${id} AND due_at <= ${now()} FOR UPDATE`,
  );
  if (!row) return;
  if (job.kind === 'recurring') {
    await job.run();
    await query(
      sql`UPDATE jobs SET due_at = ${fromNow(job.every)}, failures = 0, claimed_by = NULL WHERE id = ${id}`,
    );
  } else {
    await job.run({ companyId: row.companyId }, row.payload);
    await query(sql`DELETE FROM jobs WHERE id = ${id}`);
  }
}
