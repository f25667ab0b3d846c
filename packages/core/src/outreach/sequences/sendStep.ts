import type { SequenceStep } from '@balcao/contracts';
import { LATEST_FOLLOW_UP } from '../../automation/index.ts';
import { findTemplate } from '../../channels/templates/index.ts';
import { Contact } from '../../contacts/records/index.ts';
import { makeConditional, sendParts } from '../../inbox/messages/index.ts';
import { ticketForOutbound } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange, isLostRace, withSavepoint } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { fromNow, log, now, SECOND } from '../../infra/runtime/index.ts';
import { endRun, sequenceOf, tellOfRun } from './endRun.ts';
import { SequenceRun, type Sequence } from './Sequence.ts';
import { standingOf } from './stops.ts';

/** Puts a run's next step in the outbox, in the transaction that counts it as done. True if it wrote to the customer. */
export async function sendStep(id: number): Promise<boolean> {
  const seen = await SequenceRun.findByPk(id);
  const contact = seen && (await Contact.findByPk(seen.contactId, forChange));
  const run = contact && (await SequenceRun.findOne({ where: { id, contactId: contact.id }, ...forChange }));
  if (!run?.dueAt || run.dueAt > now() || !contact) return false;

  const sequence = await sequenceOf(run);
  const { stop, isWindowClosed } = await standingOf(sequence, run);
  const step = sequence.steps[run.stepsDone];
  const ending = stop ?? (run.dueAt < fromNow(-LATEST_FOLLOW_UP) ? 'tooLate' : undefined);
  if (ending || !step) return endRun(sequence, run, ending ?? 'finished').then(() => false);

  let messageIds: number[] = [];
  try {
    if (isWindowClosed && !step.template) await tellOfRun(systemOf(run), sequence, run, 'windowClosed');
    else await withSavepoint(async () => (messageIds = await write(contact, run, step, isWindowClosed)));
  } catch (err) {
    if (isLostRace(err)) throw err;
    if (!(err instanceof AppError)) log.error({ err, sequenceId: sequence.id }, 'A sequence failed');
    const failure = err instanceof AppError ? err.toStored() : { code: 'ERR_INTERNAL' };
    return endRun(sequence, run, 'failed', { failure }).then(() => false);
  }
  await moveOn(sequence, run, messageIds);
  return messageIds.length > 0;
}

async function write(contact: Contact, run: SequenceRun, step: SequenceStep, isWindowClosed: boolean) {
  const actor = systemOf(run);
  const template = (isWindowClosed && step.template) || undefined;
  const takesFile = !template || (await findTemplate(actor, run.connectionId, template)).headerFile;
  const files =
    step.file && takesFile ? await StoredFile.findAll({ where: { ...actor, id: step.file.id } }) : [];
  const ticket = await ticketForOutbound(actor, contact, run.connectionId, { thread: run.thread });
  const ids = (await sendParts(actor, ticket, 'bot', { body: step.text, template }, files)).map(
    ({ id }) => id,
  );
  await makeConditional(ids);
  return ids;
}

async function moveOn({ steps }: Sequence, run: SequenceRun, messageIds: number[]): Promise<void> {
  const stepsDone = run.stepsDone + 1;
  const next = steps[stepsDone];
  await run.update({
    stepsDone,
    messageIds: [...run.messageIds, ...messageIds],
    ...(next ? { dueAt: fromNow(next.afterSeconds * SECOND) } : { dueAt: null, ending: 'finished' }),
  });
}
