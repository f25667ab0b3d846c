import { query, sql } from '../database/index.ts';
import { attemptJob } from './attemptJob.ts';
import { findJob, jobsOfKind } from './registry.ts';
import { claim, CLAIM, isClaimable, postponeJob, type ClaimedJob } from './runJobs.ts';

/** How many jobs of a row's lane are running. */
const TAKEN = sql`coalesce((lanes ->> (payload ->> 'lane'))::integer, 0)`;

/** Claims only what the worker can start beside the jobs that it is `busy` with. */
export function claimExternalJobs(workerId: number, busy: readonly ClaimedJob[]): Promise<ClaimedJob[]> {
  const room = jobsOfKind('external').map(({ name, atOnce, perCompany = atOnce, perLane = atOnce }) => {
    const running = busy.filter((job) => job.name === name);
    const served = [...Map.groupBy(running, ({ companyId }) => companyId)]
      .filter(([, jobs]) => jobs.length >= perCompany)
      .map(([companyId]) => companyId);
    const lanes = Object.fromEntries(
      [...Map.groupBy(running, ({ lane }) => String(lane))].map(([lane, jobs]) => [lane, jobs.length]),
    );
    return { name, free: Math.min(atOnce - running.length, perCompany), served, lanes, per_lane: perLane };
  });
  return claim(
    workerId,
    sql`
      SELECT id FROM (
        SELECT due.id, per_lane, taken + row_number() OVER (PARTITION BY room.name, lane ORDER BY due.id) AS place
        FROM json_to_recordset(${JSON.stringify(room)})
          AS room (name text, free integer, served bigint[], lanes jsonb, per_lane integer),
        LATERAL (
          SELECT id, coalesce(payload ->> 'lane', 'job ' || id) AS lane, ${TAKEN} AS taken FROM jobs
          WHERE name = room.name AND ${isClaimable()} AND company_id <> ALL(served) AND ${TAKEN} < per_lane
            AND id <> ALL(${busy.map(({ id }) => id)})
          ORDER BY due_at, id LIMIT free FOR UPDATE SKIP LOCKED
        ) AS due
      ) AS candidates WHERE place <= per_lane`,
  );
}

/** Call every few seconds while they run. */
export async function renewClaims(workerId: number, claims: ClaimedJob[]): Promise<void> {
  await query(sql`
    UPDATE jobs SET claimed_until = now() + ${CLAIM}
    WHERE id = ANY(${claims.map(({ id }) => id)}) AND claimed_by = ${workerId}`);
}

/** A job that `signal` stops keeps its row, and the next worker takes it up. */
export async function runExternalJob(claimed: ClaimedJob, signal: AbortSignal): Promise<void> {
  const job = findJob(claimed.name);
  const [row] = await query<{ companyId: number; payload: never }>(
    sql`SELECT company_id, payload FROM jobs WHERE id = ${claimed.id}`,
  );
  if (!row || job?.kind !== 'external') return;
  await attemptJob(job, {
    owner: { companyId: row.companyId },
    tool: signal,
    payload: row.payload,
    failures: claimed.failures,
    isInterrupted: () => signal.aborted,
    postpone: (pause, error) => postponeJob(claimed, error, pause),
    finish: () => query(sql`DELETE FROM jobs WHERE id = ${claimed.id}`),
  });
}
