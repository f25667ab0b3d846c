import { authorize, type UserActor } from '../access/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { publish } from '../live/index.ts';
import { lockVisibleTicket, showTicket } from './findTickets.ts';
import { audienceOf } from './saveTicket.ts';
import { recordTicketEvent, timelineColumns, timelineOf, type TimelineView } from './timeline.ts';

const asNote = (entry: TimelineView, contactId: number) => ({
  ...entry,
  note: entry.text,
  user: entry.actor,
  contactId,
});

export async function listNotes(actor: UserActor, ticketId: number) {
  const { contactId } = await showTicket(actor, { id: ticketId });
  const notes = (await timelineOf(ticketId)).filter(({ kind }) => kind === 'note');
  return notes.toReversed().map((entry) => asNote(entry, contactId));
}

export const addNote = (actor: UserActor, ticketId: number, text: string) =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, ticketId);
    return asNote(await recordTicketEvent(actor, ticket, 'note', text), ticket.contactId);
  });

export const removeNote = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => {
    const [entry] = await query<TimelineView>(sql`
      DELETE FROM ticket_events WHERE company_id = ${actor.companyId} AND id = ${id} AND kind = 'note' RETURNING ${timelineColumns}`);
    if (!entry) throw new AppError('ERR_NO_NOTE_FOUND');
    const ticket = await showTicket(actor, { id: entry.ticketId });
    if (entry.actor?.id !== actor.userId) authorize(actor, 'notes:deleteAny');
    publish('timeline', audienceOf(ticket), { action: 'delete', entry });
  });
