import { Ack, isPresentStep, type ErrorCode, type StepAnswer, type TestEnding } from '@balcao/contracts';
import { Connection } from '../../channels/connections/index.ts';
import { withdrawMessages } from '../../inbox/messages/index.ts';
import { isAnyWorkerLive } from '../../infra/cluster/index.ts';
import { withSavepoint } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { beginStep } from './beginStep.ts';
import { conversationOf, evidenceOf } from './evidence.ts';
import { isForgotten, type NumberTestRun, type StepProgress } from './NumberTestRun.ts';
import { stepRules } from './stepRules.ts';

const USUAL_MINUTES = 3;

// Each of these takes a locked test that has not ended.

/** Takes it as far as its conversation allows, and stores it. Doing it twice changes nothing. */
export async function advance(test: NumberTestRun): Promise<void> {
  if (isForgotten(test)) return endTest(test, 'expired');
  for (const progress of test.steps) {
    if (progress.state === 'notRun') {
      // The code never came, or somebody has deleted its ticket.
      if (test.ticketId === null) return endTest(test, 'stopped');
      await begin(test, progress);
    }
    if (isPresentStep(progress)) await judge(test, progress);
    if (isPresentStep(progress)) return saveTest(test);
  }
  return endTest(test, 'finished');
}

async function begin(test: NumberTestRun, progress: StepProgress): Promise<void> {
  const conversation = await conversationOf(test);
  const evidence = evidenceOf(test, progress, conversation);
  if (stepRules[progress.step].canRun?.(evidence) === false)
    return void Object.assign(progress, { state: 'skipped', reason: 'ERR_TEST_NO_TEXT' });
  test.stepStartedAt = now();
  Object.assign(progress, { state: 'waiting', afterId: conversation.at(-1)?.id });
  try {
    await withSavepoint(async () => (progress.messageId = await beginStep(test, progress.step, evidence)));
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    settle(test, progress, 'failed', error.code);
  }
}

async function judge(test: NumberTestRun, progress: StepProgress): Promise<void> {
  const rule = stepRules[progress.step];
  const verdict = rule.judge(evidenceOf(test, progress, await conversationOf(test)));
  const isLate = test.stepStartedAt <= fromNow(-(rule.minutes ?? USUAL_MINUTES) * MINUTE);
  if (verdict === 'waiting' && isLate) await giveUp(test, progress);
  else if (verdict === 'waiting' || verdict === 'asking') progress.state = verdict;
  else if (verdict === 'passed') settle(test, progress, verdict);
  else settle(test, progress, 'failed', verdict);
}

/** Fails a step with what was seen of it. */
export async function giveUp(test: NumberTestRun, progress: StepProgress): Promise<void> {
  const { status } = await Connection.findByPk(test.connectionId, { rejectOnEmpty: true });
  const evidence = evidenceOf(test, progress, await conversationOf(test));
  const isUp = status === 'CONNECTED' && (await isAnyWorkerLive());
  settle(
    test,
    progress,
    'failed',
    isUp ? stepRules[progress.step].blame(evidence) : 'ERR_WAPP_NOT_INITIALIZED',
  );
}

export function settle(
  test: NumberTestRun,
  progress: StepProgress,
  state: StepAnswer['outcome'],
  reason: ErrorCode | null = null,
): void {
  // Processes' clocks differ.
  const milliseconds = Math.max(now().getTime() - test.stepStartedAt.getTime(), 0);
  Object.assign(progress, { state, reason, milliseconds });
}

export async function endTest(test: NumberTestRun, ending: TestEnding): Promise<void> {
  for (const progress of test.steps.filter(isPresentStep)) progress.state = 'notRun';
  // What has not left must not reach the phone hours later.
  for (const { id, ack, details } of await conversationOf(test))
    if (ack === Ack.pending && details.isTest) await withdrawMessages([id]);
  await saveTest(test.set({ ending, pictureId: null, voiceNoteId: null }));
}

export async function saveTest(test: NumberTestRun): Promise<void> {
  // Its steps are changed in place, which Sequelize cannot see.
  test.changed('steps', true);
  await test.save();
  const audience = { companyId: test.companyId, rooms: [room.holders('connections.administer')] };
  publish('numberTest', audience, { action: 'update', whatsappId: test.connectionId });
}
