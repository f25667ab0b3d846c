import {
  claimDueJobs,
  config,
  log,
  onSignal,
  redisName,
  resumeRecurringJobs,
  runClaimedJob,
  scheduleRecurringJobs,
  SECOND,
  type ClaimedJob,
  type Running,
} from '@balcao/core';
import Queue from 'bull';
import { loop } from '../loop.ts';
import { waitAtMost } from '../timeLimit.ts';

const AT_ONCE = 4;
const BATCH = 50;

/** PostgreSQL says what is due; Bull shares it among the workers. A job that Redis loses is claimed again. */
export async function runJobs(workerId: number): Promise<Running> {
  await scheduleRecurringJobs();
  const queue = new Queue<ClaimedJob>('jobs', config().REDIS_URL, {
    prefix: redisName('bull'),
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  queue.on('error', (err) => log.debug({ err }, 'Bull lost Redis'));

  const dispatcher = loop('jobs', SECOND, async () => {
    // Claiming more than can run soon would only let the claims lapse.
    if ((await queue.getWaitingCount()) >= BATCH) return;
    const claimed = await claimDueJobs(workerId, BATCH);
    if (claimed.length > 0) await queue.addBulk(claimed.map((data) => ({ data })));
  });
  void queue.process(AT_ONCE, async ({ data }) => {
    await runClaimedJob(data);
    dispatcher.wake();
  });
  const resumer = loop('recurring jobs', 5 * SECOND, () => resumeRecurringJobs());
  const unsubscribe = onSignal('jobsDue', dispatcher.wake);
  dispatcher.wake();

  return {
    async stop() {
      unsubscribe();
      await waitAtMost(
        4 * SECOND,
        Promise.all([dispatcher.stop(), resumer.stop()]).then(() => queue.close()),
      );
    },
  };
}
