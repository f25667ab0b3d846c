import { Op } from 'sequelize';
import { hasMissedHours } from '../../automation/index.ts';
import type { LeavingMessage } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { endRun, sequenceOf } from './endRun.ts';
import { scheduleFollowUps } from './sendFollowUps.ts';
import { SequenceRun } from './Sequence.ts';
import { standingOf } from './stops.ts';

export async function guardSequenceMessage({ message, contactId }: LeavingMessage): Promise<boolean> {
  const where = { contactId, messageIds: { [Op.contains]: [message.id] } };
  const run = await SequenceRun.findOne({ where, ...forChange });
  if (!run || (run.ending && run.ending !== 'finished')) return false;
  const sequence = await sequenceOf(run);
  const { stop, isWindowClosed } = await standingOf(sequence, run);
  if (stop) await endRun(sequence, run, stop);
  else if ((isWindowClosed && !message.details.template) || (await hasMissedHours(message)))
    await repeatStep(run);
  else return true;
  return false;
}

/** It waited so long for its number that it must wait for sending hours again, or go as a template. */
async function repeatStep(run: SequenceRun): Promise<void> {
  const { contactId, sequenceId, connectionId, stepsDone } = run;
  const isStartedAgain =
    run.ending && (await SequenceRun.count({ where: { contactId, sequenceId, ending: null } })) > 0;
  if (isStartedAgain) return;
  // Any other part of the step is then nobody's, and is discarded too.
  await run.update({ stepsDone: stepsDone - 1, messageIds: [], dueAt: now(), ending: null });
  await scheduleFollowUps(systemOf(run), connectionId);
}
