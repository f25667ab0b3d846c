import type { MessageChange } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { MINUTE } from '../../infra/runtime/index.ts';
import { lockUnendedTest, NumberTestRun } from './NumberTestRun.ts';
import { advance } from './progress.ts';

/** The test moves on in a job, so that no fault of its own can cost a message. */
export async function advanceTestOnMessage({ message, ticket }: MessageChange): Promise<void> {
  if (message.details.isTest && ticket.whatsappId !== null)
    await scheduleJob(systemOf(ticket), advanceTest, { connectionId: ticket.whatsappId });
}

export const advanceTest = defineJob<{ connectionId: number }>({
  kind: 'oneOff',
  name: 'advanceTest',
  async run(_actor, { connectionId }) {
    const test = await lockUnendedTest(connectionId);
    if (test) await advance(test);
  },
});

/** So that a step's time runs out though nothing arrives. */
export const advanceTests = defineJob({
  kind: 'recurring',
  name: 'advanceTests',
  every: MINUTE,
  async run() {
    for (const test of await NumberTestRun.findAll({ where: { ending: null } }))
      await scheduleJob(systemOf(test), advanceTest, { connectionId: test.connectionId });
  },
});
