import { query, sql } from '../database/index.ts';
import { log } from '../runtime/index.ts';
import type { SlowJob } from './job.ts';
import { CLAIM, postponeJob, type ClaimedJob } from './runJobs.ts';

/** Call every few seconds while they run. */
export async function renewClaims(workerId: number, claims: ClaimedJob[]): Promise<void> {
  await query(sql`
    UPDATE jobs SET claimed_until = now() + ${CLAIM}
    WHERE id = ANY(${claims.map(({ id }) => id)}) AND claimed_by = ${workerId}`);
}

/** A job that `signal` stops keeps its row, and the next worker takes it up. */
export async function runSlowJob(job: SlowJob, claimed: ClaimedJob, signal: AbortSignal): Promise<void> {
  const [row] = await query<{ companyId: number; payload: never }>(
    sql`SELECT company_id, payload FROM jobs WHERE id = ${claimed.id}`,
  );
  if (!row) return;
  const actor = { companyId: row.companyId };
  try {
    await job.runSlowly(actor, row.payload, signal);
  } catch (err) {
    if (signal.aborted) return;
    log.error({ err, job: job.name }, 'A job failed');
    if (claimed.failures + 1 < job.tries) return postponeJob(claimed, err);
    await job.giveUp(actor, row.payload);
  }
  await query(sql`DELETE FROM jobs WHERE id = ${claimed.id}`);
}
