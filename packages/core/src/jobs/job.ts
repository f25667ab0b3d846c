import type { Actor } from '../access/index.ts';
import { query, sql, withSavepoint } from '../database/index.ts';
import { signal } from '../live/index.ts';
import { log, now } from '../runtime/index.ts';

/** Work for later, for one company. It runs in the transaction that removes its row, so it takes effect once. */
export interface Job<Payload = never> {
  name: string;
  run(actor: Actor, payload: Payload): Promise<void>;
}

/**
 * Work that runs outside a transaction, because it is long or calls another server. It may be cut off at any
 * point, and may even run twice at once, so it commits its own progress and goes on from there.
 */
export interface OutsideJob<Payload = never> {
  name: string;
  /** Each kind has places of its own on a worker, so that a slow one delays no other. */
  atOnce: number;
  /** A company with this many running gets no more, so that its dead server cannot take every place. */
  perCompany?: number;
  tries: number;
  /** Milliseconds until the next try, in place of the usual back-off. */
  pauseAfter?(failures: number, error: unknown): number;
  perform(actor: Actor, payload: Payload, signal: AbortSignal): Promise<void>;
  giveUp?(actor: Actor, payload: Payload, error: unknown): Promise<void>;
}

/** Housekeeping for the whole install, which one worker does every so many milliseconds. */
export interface Routine {
  name: string;
  every: number;
  run(): Promise<void>;
}

/** A routine serves every company, so one ticket's fault is logged and left for the next round. */
export const despiteFaultOf = (ticketId: number, work: () => Promise<unknown>): Promise<void> =>
  withSavepoint(work).catch((err: unknown) => log.error({ err, ticketId }, 'A routine passed over a ticket'));

/** A job, or only its name where importing it would make a circle. */
type Planned<Payload> = Job<Payload> | OutsideJob<Payload> | { name: string; run?: never; perform?: never };

/** Writes the job's row in the caller's transaction, so that a crash after commit cannot lose it. */
export const scheduleJob = <Payload>(
  actor: Actor,
  job: Planned<Payload>,
  payload: Payload,
  dueAt?: Date,
): Promise<void> => scheduleJobs(actor, job, [payload], dueAt);

export async function scheduleJobs<Payload>(
  actor: Actor,
  job: Planned<Payload>,
  payloads: Payload[],
  dueAt = now(),
): Promise<void> {
  await query(sql`
    INSERT INTO jobs (company_id, name, payload, due_at)
    SELECT ${actor.companyId}, ${job.name}, jsonb_array_elements(${JSON.stringify(payloads)}), ${dueAt}`);
  if (dueAt <= now()) signal('jobsDue', {});
}

/** Forgets the planned runs of a job that have not begun. */
export async function dropJobs<Payload>(
  actor: Actor,
  { name }: Planned<Payload>,
  payload: Payload,
): Promise<void> {
  await query(sql`
    DELETE FROM jobs WHERE id IN (
      SELECT id FROM jobs WHERE name = ${name} AND company_id = ${actor.companyId} AND payload = ${JSON.stringify(payload)}
      FOR UPDATE SKIP LOCKED)`);
}
