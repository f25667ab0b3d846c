import type { Actor } from '../access/index.ts';
import { query, sql } from '../database/index.ts';
import { signal } from '../realtime/index.ts';
import { now } from '../runtime/index.ts';
import type { ConnectionJob, ExternalJob, OneOffJob } from './defineJob.ts';
import { findJob } from './registry.ts';

type CompanyJob<Payload> = OneOffJob<Payload> | ExternalJob<Payload>;

/** Writes the job's row in the caller's transaction, so that a crash after commit cannot lose it. */
export const scheduleJob = <Payload>(
  actor: Actor,
  job: CompanyJob<Payload>,
  payload: Payload,
  dueAt?: Date,
): Promise<void> => scheduleJobs(actor, job, [payload], dueAt);

/** All at one time, or each at its own. */
export async function scheduleJobs<Payload>(
  actor: Actor,
  job: CompanyJob<Payload>,
  payloads: Payload[],
  dueAt: Date | Date[] = now(),
): Promise<void> {
  const times = Array.isArray(dueAt) ? dueAt : [dueAt];
  await query(sql`
    INSERT INTO jobs (company_id, name, payload, due_at)
    SELECT ${actor.companyId}, ${registeredNameOf(job)}, payload, coalesce(due_at, ${times[0]})
    FROM ROWS FROM (jsonb_array_elements(${JSON.stringify(payloads)}), unnest(${times}::timestamptz[])) AS given (payload, due_at)
    WHERE payload IS NOT NULL`);
  if (times.some((time) => time <= now())) signal('jobsDue', {});
}

export async function scheduleConnectionJob<Payload>(
  connectionId: number,
  job: ConnectionJob<Payload>,
  payload: Payload,
): Promise<void> {
  await query(sql`
    INSERT INTO connection_jobs (connection_id, name, payload)
    VALUES (${connectionId}, ${registeredNameOf(job)}, ${JSON.stringify(payload)})`);
  signal('connectionJobsDue', { connectionId });
}

/** Removes the planned runs of a job that have not begun. */
export async function dropJobs<Payload>(
  actor: Actor,
  { name }: CompanyJob<Payload>,
  payload: Payload,
): Promise<void> {
  await query(sql`
    DELETE FROM jobs WHERE id IN (
      SELECT id FROM jobs WHERE name = ${name} AND company_id = ${actor.companyId} AND payload = ${JSON.stringify(payload)}
      FOR UPDATE SKIP LOCKED)`);
}

/** For a job that is cheaper in bulk: removes the company's oldest untried runs, perhaps its own among them, and gives their payloads. */
export async function takeJobs<Payload>(
  actor: Actor,
  { name }: OneOffJob<Payload>,
  limit: number,
): Promise<Payload[]> {
  const taken = await query<{ payload: Payload }>(sql`
    DELETE FROM jobs WHERE id = ANY(ARRAY(
      SELECT id FROM jobs WHERE name = ${name} AND company_id = ${actor.companyId} AND failures = 0
      ORDER BY due_at, id LIMIT ${limit} FOR UPDATE SKIP LOCKED))
    RETURNING payload`);
  return taken.map(({ payload }) => payload);
}

/** Its row would wait for ever. */
function registeredNameOf({ name }: { name: string }): string {
  if (!findJob(name)) throw new Error(`No module lists the job ${name}`);
  return name;
}
