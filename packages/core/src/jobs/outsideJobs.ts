import { query, sql } from '../database/index.ts';
import { log } from '../runtime/index.ts';
import type { OutsideJob } from './job.ts';
import { CLAIM, claim, isClaimable, postponeJob, type ClaimedJob } from './runJobs.ts';

/** Claims only what the worker can start beside the jobs that it is `busy` with. */
export function claimOutsideJobs(
  workerId: number,
  work: readonly OutsideJob[],
  busy: readonly ClaimedJob[],
): Promise<ClaimedJob[]> {
  const room = work.map(({ name, atOnce, perCompany = atOnce }) => {
    const running = busy.filter((job) => job.name === name);
    const served = [...Map.groupBy(running, ({ companyId }) => companyId)]
      .filter(([, jobs]) => jobs.length >= perCompany)
      .map(([companyId]) => companyId);
    return { name, free: Math.min(atOnce - running.length, perCompany), served };
  });
  return claim(
    workerId,
    sql`
      SELECT due.id FROM json_to_recordset(${JSON.stringify(room)}) AS room (name text, free integer, served bigint[]),
      LATERAL (
        SELECT id FROM jobs
        WHERE name = room.name AND ${isClaimable()} AND company_id <> ALL(served) AND id <> ALL(${busy.map(({ id }) => id)})
        ORDER BY due_at, id LIMIT free FOR UPDATE SKIP LOCKED
      ) AS due`,
  );
}

/** Call every few seconds while they run. */
export async function renewClaims(workerId: number, claims: ClaimedJob[]): Promise<void> {
  await query(sql`
    UPDATE jobs SET claimed_until = now() + ${CLAIM}
    WHERE id = ANY(${claims.map(({ id }) => id)}) AND claimed_by = ${workerId}`);
}

/** A job that `signal` stops keeps its row, and the next worker takes it up. */
export async function runOutsideJob(
  job: OutsideJob,
  claimed: ClaimedJob,
  signal: AbortSignal,
): Promise<void> {
  const [row] = await query<{ companyId: number; payload: never }>(
    sql`SELECT company_id, payload FROM jobs WHERE id = ${claimed.id}`,
  );
  if (!row) return;
  const actor = { companyId: row.companyId };
  try {
    await job.perform(actor, row.payload, signal);
  } catch (err) {
    if (signal.aborted) return;
    log.error({ err, job: job.name }, 'A job failed');
    const failures = claimed.failures + 1;
    if (failures < job.tries) return postponeJob(claimed, err, job.pauseAfter?.(failures, err));
    await job.giveUp?.(actor, row.payload, err);
  }
  await query(sql`DELETE FROM jobs WHERE id = ${claimed.id}`);
}
