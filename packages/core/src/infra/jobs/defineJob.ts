import type { Actor } from '../access/index.ts';

interface Retries {
  /** Or, by the last error, how many there are to be in all. */
  tries: number | ((error: unknown) => number);
  /** Milliseconds until the next try, in place of the usual back-off. */
  pauseAfter?(failures: number, error: unknown): number;
}

/** Work for later, for one company. It runs in the transaction that removes its row, so it takes effect once. */
export interface OneOffJob<Payload = never> {
  kind: 'oneOff';
  name: string;
  run(actor: Actor, payload: Payload): Promise<void>;
}

/** Housekeeping for the whole install, which one worker does every so many milliseconds, in a transaction. */
export interface RecurringJob {
  kind: 'recurring';
  name: string;
  every: number;
  run(): Promise<void>;
}

/** It may be cut off at any point, and may even run twice at once, so it commits its own progress and goes on from there. */
export interface LongJob<Payload, Owner, Tool> extends Retries {
  kind: 'external' | 'connection';
  name: string;
  /** Each job has its own share of a worker, so that a slow one delays no other. */
  atOnce: number;
  run(owner: Owner, payload: Payload, tool: Tool): Promise<void>;
  giveUp?(owner: Owner, payload: Payload, error: unknown): Promise<void>;
}

/** Work that runs outside a transaction, because it is long or calls another server. */
export interface ExternalJob<Payload = never> extends LongJob<Payload, Actor, AbortSignal> {
  kind: 'external';
  /** A company with this many running gets no more, so that its dead server cannot hold up the other companies. */
  perCompany?: number;
  /** The same among the jobs whose payloads have one `lane`, so that a company's dead server does not delay its others. */
  perLane?: number;
}

/** Work that needs a connection's live channel. Only the worker with its lease runs it, and only while it is online. */
export interface ConnectionJob<Payload = never, Lease = never, Channel = never> extends LongJob<
  Payload,
  Lease,
  Channel
> {
  kind: 'connection';
}

export type Job<Payload = never> =
  OneOffJob<Payload> | RecurringJob | ExternalJob<Payload> | ConnectionJob<Payload>;

/** All background work but arrivals and the outbox. `name` is stored with waiting work: changing it takes a migration. */
export function defineJob(job: RecurringJob): RecurringJob;
export function defineJob<Payload>(job: OneOffJob<Payload>): OneOffJob<Payload>;
export function defineJob<Payload>(job: ExternalJob<Payload>): ExternalJob<Payload>;
export function defineJob<Payload, Lease, Channel>(
  job: ConnectionJob<Payload, Lease, Channel>,
): ConnectionJob<Payload, Lease, Channel>;
export function defineJob(job: Job): Job {
  return job;
}
