import { isPresentStep, testEndings, testSteps, type StepAnswer } from '@balcao/contracts';
import {
  abilitiesOf,
  assertHasNumbers,
  connectionService,
  type Connection,
} from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { newCode } from './code.ts';
import { isForgotten, lockUnendedTest, NumberTestRun, type StepProgress } from './NumberTestRun.ts';
import { advance, endTest, giveUp, saveTest, settle } from './progress.ts';
import { storeSamples } from './samples.ts';
import { viewTest, type NumberTestView } from './showTest.ts';
import { stepRules } from './stepRules.ts';

/** Gives the test that is running, if one is, so that a screen and a terminal can follow the same one. */
export async function startNumberTest(actor: Actor, connectionId: number): Promise<NumberTestView> {
  const connection = await connectionService.find(actor, connectionId);
  assertHasNumbers(connection);
  if (connection.status !== 'CONNECTED') throw new AppError('ERR_WAPP_NOT_INITIALIZED');
  const samples = await storeSamples(actor);
  return transaction(async () => {
    const earlier = await lockUnendedTest(connectionId);
    if (earlier && !isForgotten(earlier)) return viewTest(earlier, connection);
    if (earlier) await endTest(earlier, 'expired');
    await NumberTestRun.destroy({ where: { connectionId, ending: [...testEndings] } });
    const test = NumberTestRun.build({
      ...samples,
      companyId: actor.companyId,
      connectionId,
      code: newCode(),
      steps: stepsOn(connection),
      stepStartedAt: now(),
      ending: null,
    });
    await saveTest(test);
    return viewTest(test, connection);
  });
}

const stepsOn = ({ channel }: Connection): StepProgress[] =>
  testSteps.map((step, index) => {
    const { needs } = stepRules[step];
    const reason = needs && !abilitiesOf(channel)[needs.ability] ? needs.otherwise : null;
    const state = reason ? 'notApplicable' : 'notRun';
    return { step, state: index === 0 ? 'waiting' : state, milliseconds: null, reason };
  });

export const answerNumberTest = (
  actor: Actor,
  connectionId: number,
  { step, outcome }: StepAnswer,
): Promise<NumberTestView> =>
  changeTest(actor, connectionId, async (test) => {
    const progress = test.steps.find(isPresentStep);
    if (progress?.step !== step) throw new AppError('ERR_TEST_OTHER_STEP');
    if (outcome === 'passed' && progress.state !== 'asking') throw new AppError('ERR_TEST_NOT_ASKING');
    if (outcome === 'failed') await giveUp(test, progress);
    else settle(test, progress, outcome);
    await advance(test);
  });

export const stopNumberTest = (actor: Actor, connectionId: number): Promise<NumberTestView> =>
  changeTest(actor, connectionId, (test) => endTest(test, 'stopped'));

const changeTest = (
  actor: Actor,
  connectionId: number,
  change: (test: NumberTestRun) => Promise<void>,
): Promise<NumberTestView> =>
  transaction(async () => {
    const connection = await connectionService.find(actor, connectionId);
    const test = await lockUnendedTest(connectionId);
    if (!test) throw new AppError('ERR_TEST_NOT_RUNNING');
    await change(test);
    return viewTest(test, connection);
  });
