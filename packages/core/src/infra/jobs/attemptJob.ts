import { withSavepoint } from '../database/index.ts';
import { backOff, HOUR, log } from '../runtime/index.ts';
import type { LongJob } from './defineJob.ts';

/** With the back-off, about a day of trying. */
export const TRIES_FOR_A_DAY = 35;

/** Trying again would not help. */
export class PermanentError extends Error {}

export const usualPauseAfter = (failures: number): number => backOff(failures, HOUR);

interface Attempt<Owner, Tool> {
  owner: Owner;
  tool: Tool;
  payload: never;
  failures: number;
  /** A try that was cut off does not count, and its row stays as it is. */
  isInterrupted(): boolean;
  postpone(pause: number, error: unknown): Promise<void>;
  finish(): Promise<unknown>;
}

/** One try at a job that runs outside a transaction, and what follows from it. */
export async function attemptJob<Owner, Tool>(
  job: LongJob<never, Owner, Tool>,
  attempt: Attempt<Owner, Tool>,
): Promise<void> {
  const { owner, payload, tool } = attempt;
  try {
    await job.run(owner, payload, tool);
  } catch (err) {
    if (attempt.isInterrupted()) return;
    const failures = attempt.failures + 1;
    const tries = typeof job.tries === 'number' ? job.tries : job.tries(err);
    log[job.kind === 'connection' ? 'warn' : 'error']({ err, job: job.name }, 'A job failed');
    if (failures < tries && !(err instanceof PermanentError))
      return attempt.postpone(job.pauseAfter?.(failures, err) ?? usualPauseAfter(failures), err);
    await job.giveUp?.(owner, payload, err);
  }
  await attempt.finish();
}

/** A recurring job serves every company, so one ticket's fault is logged and left for the next round. */
export const logAndSkipOnError = (ticketId: number, work: () => Promise<unknown>): Promise<void> =>
  withSavepoint(work).catch((err: unknown) => log.error({ err, ticketId }, 'A job passed over a ticket'));
