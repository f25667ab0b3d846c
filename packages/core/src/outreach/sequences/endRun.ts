import type { SequenceEnding, StoredFailure } from '@balcao/contracts';
import { Contact } from '../../contacts/records/index.ts';
import { recordTicketEvent, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { forChange, query, sql } from '../../infra/database/index.ts';
import type { StoredEvents } from '../../infra/events/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { Sequence, SequenceRun } from './Sequence.ts';
import { standingOf } from './stops.ts';

export const sequenceOf = ({ sequenceId }: SequenceRun): Promise<Sequence> =>
  Sequence.findByPk(sequenceId, { rejectOnEmpty: true });

/** In the timeline of the contact's latest ticket on that connection. */
export async function tellOfRun(
  actor: Actor,
  { name }: Sequence,
  { contactId, connectionId }: SequenceRun,
  news: SequenceEnding | 'started',
  failure?: StoredFailure,
): Promise<void> {
  const ticket = await Ticket.findOne({
    where: { contactId, connectionId },
    order: [['id', 'DESC']],
    ...forChange,
  });
  if (ticket) await recordTicketEvent(actor, ticket, 'sequence', `${news} ${name}`, { failure });
}

export async function endRun(
  sequence: Sequence,
  run: SequenceRun,
  ending: SequenceEnding,
  { actor = systemOf(run), failure }: { actor?: Actor; failure?: StoredFailure } = {},
): Promise<void> {
  await run.update({ ending, failure, dueAt: null, isHeld: false });
  await tellOfRun(actor, sequence, run, ending, failure);
}

/** Ends those of a contact's runs that have a reason to stop, and gives the rest, locked. */
export async function lockRunsOf(contactId: number): Promise<SequenceRun[]> {
  const going = [];
  for (const run of await SequenceRun.findAll({
    where: { contactId, ending: null },
    order: ['id'],
    ...forChange,
  })) {
    const sequence = await sequenceOf(run);
    const { stop } = await standingOf(sequence, run);
    if (stop) await endRun(sequence, run, stop);
    else going.push(run);
  }
  return going;
}

/** For `followEvents`. */
export const mayStopSequence = sql`name IN ('message.received', 'deal.won', 'charge.paid', 'contact.marketingChosen')
  AND EXISTS (SELECT FROM sequence_runs WHERE contact_id = added.contact_id AND ending IS NULL)`;

/** Only so that agents see it at once: each step looks again before it leaves. */
export const stopSequences = defineJob<StoredEvents>({
  kind: 'oneOff',
  name: 'stopSequences',
  async run(_actor, { eventIds }) {
    const contacts = await query<{ id: number }>(
      sql`SELECT DISTINCT contact_id AS id FROM events WHERE id = ANY(${eventIds}) ORDER BY 1`,
    );
    for (const { id } of contacts) if (await Contact.findByPk(id, forChange)) await lockRunsOf(id);
  },
});
