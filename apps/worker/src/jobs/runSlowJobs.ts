import {
  claimDueJobs,
  onSignal,
  renewClaims,
  runSlowJob,
  SECOND,
  slowWork,
  type ClaimedJob,
  type Running,
} from '@balcao/core';
import { loop } from '../loop.ts';
import { pool } from '../pool.ts';

/** Two, so that a small import need not wait for a big one. */
const AT_ONCE = 2;

/** Slow jobs have places of their own, so that they delay no greeting. A worker claims only what it can start. */
export function runSlowJobs(workerId: number): Running {
  const stopping = new AbortController();
  const running = new Set<ClaimedJob>();

  async function run(claimed: ClaimedJob): Promise<void> {
    const job = slowWork.find(({ name }) => name === claimed.name);
    if (!job) return;
    running.add(claimed);
    await runSlowJob(job, claimed, stopping.signal).finally(() => running.delete(claimed));
  }

  const places = pool('slow jobs', run, (busy) =>
    claimDueJobs(workerId, AT_ONCE - busy.length, { only: slowWork }),
  );
  const keeper = loop('slow job claims', 2 * SECOND, async () => {
    if (running.size > 0) await renewClaims(workerId, [...running]);
    places.wake();
  });
  const unsubscribe = onSignal('jobsDue', places.wake);
  places.wake();

  return {
    async stop() {
      unsubscribe();
      stopping.abort();
      await Promise.all([keeper.stop(), places.stop()]);
    },
  };
}
