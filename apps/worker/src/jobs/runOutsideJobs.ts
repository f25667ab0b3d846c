import {
  claimOutsideJobs,
  onSignal,
  renewClaims,
  runOutsideJob,
  SECOND,
  outsideWork,
  type ClaimedJob,
  type Running,
} from '@balcao/core';
import { loop } from '../loop.ts';
import { pool } from '../pool.ts';

/** These run apart from Bull's, so that they delay no greeting. */
export function runOutsideJobs(workerId: number): Running {
  const stopping = new AbortController();
  const running = new Set<ClaimedJob>();

  async function run(claimed: ClaimedJob): Promise<void> {
    const job = outsideWork.find(({ name }) => name === claimed.name);
    if (!job) return;
    running.add(claimed);
    await runOutsideJob(job, claimed, stopping.signal).finally(() => running.delete(claimed));
  }

  const places = pool('outside jobs', run, (busy) => claimOutsideJobs(workerId, outsideWork, busy));
  const keeper = loop('outside job claims', 2 * SECOND, async () => {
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
