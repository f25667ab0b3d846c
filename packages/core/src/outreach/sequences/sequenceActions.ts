import type { SequenceStep } from '@balcao/contracts';
import { lockContact } from '../../contacts/records/index.ts';
import { findVisibleTicket, runAction, type Action } from '../../inbox/tickets/index.ts';
import { isUser, type UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fromNow, SECOND } from '../../infra/runtime/index.ts';
import { endRun, lockRunsOf, sequenceOf, tellOfRun } from './endRun.ts';
import { scheduleFollowUps } from './sendFollowUps.ts';
import { Sequence, SequenceRun } from './Sequence.ts';
import { sequenceService } from './sequenceService.ts';
import { standingOf } from './stops.ts';

const REFUSALS = {
  turnedOff: 'ERR_SEQUENCE_OFF',
  blocked: 'ERR_CONTACT_BLOCKED',
  optedOut: 'ERR_SEQUENCE_OPTED_OUT',
} as const;

/** An agent is told why it cannot start. A rule or a flow goes on, and the timeline and the log tell. */
export const startSequenceAction: Action<'sequence.start'> = async (actor, ticket, { sequenceId }) => {
  const { companyId, contactId, connectionId, thread } = ticket;
  const sequence = await sequenceService.find(actor, sequenceId);
  if (connectionId === null) throw new AppError('ERR_WAPP_DELETED');
  if ((await lockContact(actor, contactId)).isGroup) throw new AppError('ERR_SEQUENCE_IN_GROUP');
  if ((await lockRunsOf(contactId)).some((run) => run.sequenceId === sequenceId)) return;

  const dueAt = fromNow((sequence.steps[0] as SequenceStep).afterSeconds * SECOND);
  const run = await SequenceRun.create({ companyId, sequenceId, contactId, connectionId, thread, dueAt });
  const { stop } = await standingOf(sequence, run);
  if (stop && stop in REFUSALS && isUser(actor)) throw new AppError(REFUSALS[stop as keyof typeof REFUSALS]);
  if (stop) return endRun(sequence, run, stop);
  await tellOfRun(actor, sequence, run, 'started');
  await scheduleFollowUps(actor, connectionId, dueAt);
};

export const stopSequenceAction: Action<'sequence.stop'> = async (actor, { contactId }, { sequenceId }) => {
  if (sequenceId) await sequenceService.find(actor, sequenceId);
  for (const run of await lockRunsOf(contactId))
    if (run.sequenceId === (sequenceId ?? run.sequenceId))
      await endRun(await sequenceOf(run), run, 'stopped', { actor });
};

export async function listTicketSequences(actor: UserActor, ticketId: number) {
  const { companyId, contactId } = await findVisibleTicket(actor, ticketId);
  const listed = await Sequence.findAll({ where: { companyId, isOn: true }, order: ['name'] });
  const runs = listed.length > 0 ? await SequenceRun.findAll({ where: { contactId, ending: null } }) : [];
  return listed.map(({ id, name, steps }) => ({
    id,
    name,
    stepCount: steps.length,
    run: runs.find(({ sequenceId }) => sequenceId === id) ?? null,
  }));
}

/** The contact is locked before the ticket, as a customer's message does. */
export const runSequenceAction = (
  actor: UserActor,
  name: 'sequence.start' | 'sequence.stop',
  sequenceId: number,
  ticketId: number,
) =>
  transaction(async () => {
    await lockContact(actor, (await findVisibleTicket(actor, ticketId)).contactId);
    await runAction(actor, name, ticketId, { sequenceId });
    return listTicketSequences(actor, ticketId);
  });
