import { query, sql } from '../database/index.ts';
import { fromNow, now } from '../runtime/index.ts';
import { attemptJob } from './attemptJob.ts';
import type { ConnectionJob } from './defineJob.ts';
import { findJob, jobsOfKind } from './registry.ts';

export interface DueConnectionJob {
  id: number;
  name: string;
  payload: never;
  failures: number;
}

/** The oldest of each job, as many as can start beside those that the connection is `busy` with. */
export function dueConnectionJobs(
  connectionId: number,
  busy: DueConnectionJob[],
): Promise<DueConnectionJob[]> {
  const jobs = jobsOfKind('connection');
  const free = jobs.map(({ name, atOnce }) => atOnce - busy.filter((due) => due.name === name).length);
  return query(sql`
    SELECT due.* FROM unnest(${jobs.map(({ name }) => name)}::text[], ${free}::integer[]) AS room (name, free),
    LATERAL (
      SELECT id, name, payload, failures FROM connection_jobs
      WHERE connection_id = ${connectionId} AND name = room.name AND due_at <= ${now()} AND id <> ALL(${busy.map(({ id }) => id)})
      ORDER BY id LIMIT free
    ) AS due`);
}

export const runConnectionJob = <Lease, Channel extends { isOnline(): boolean }>(
  { id, name, payload, failures }: DueConnectionJob,
  lease: Lease,
  channel: Channel,
): Promise<void> =>
  attemptJob(findJob(name) as ConnectionJob<never, Lease, Channel>, {
    owner: lease,
    tool: channel,
    payload,
    failures,
    isInterrupted: () => !channel.isOnline(),
    async postpone(pause) {
      await query(
        sql`UPDATE connection_jobs SET failures = failures + 1, due_at = ${fromNow(pause)} WHERE id = ${id}`,
      );
    },
    finish: () => query(sql`DELETE FROM connection_jobs WHERE id = ${id}`),
  });
