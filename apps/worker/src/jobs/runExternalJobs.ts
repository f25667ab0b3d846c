import {
  claimExternalJobs,
  onSignal,
  renewClaims,
  runExternalJob,
  SECOND,
  type ClaimedJob,
  type Running,
} from '@balcao/core';
import { loop } from '../loop.ts';
import { pool } from '../pool.ts';

/** These run apart from Bull's, so that they delay no greeting. */
export function runExternalJobs(workerId: number): Running {
  const stopping = new AbortController();
  const running = new Set<ClaimedJob>();

  async function run(claimed: ClaimedJob): Promise<void> {
    running.add(claimed);
    await runExternalJob(claimed, stopping.signal).finally(() => running.delete(claimed));
  }

  const places = pool('external jobs', run, (busy) => claimExternalJobs(workerId, busy));
  const keeper = loop('external job claims', 2 * SECOND, async () => {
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
