import { assertRoomIn } from '../../accounts/crud/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import { authorize, type Actor, type UserActor } from '../../infra/access/index.ts';
import { allOf, query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { publish } from '../../infra/realtime/index.ts';
import { lockVisibleTicket, showTicket } from './findTickets.ts';
import type { Action } from './runAction.ts';
import { audienceOf } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';
import { viewTicket, visibleTo } from './ticketView.ts';
import { recordTicketEvent, timelineColumns, type TimelineView } from './timeline.ts';

const MOST_IN_A_TICKET = 1000;

const asNote = (entry: TimelineView, contactId: number) => ({
  ...entry,
  note: entry.text,
  user: entry.actor,
  contactId,
});

export async function listNotes(actor: UserActor, of: { ticketId?: number; contactId?: number }) {
  const contact = of.contactId === undefined ? undefined : await findContact(actor, of.contactId);
  const ticket = of.ticketId === undefined ? undefined : await showTicket(actor, { id: of.ticketId });
  const contactId = ticket?.contactId ?? contact?.id;
  if (contactId === undefined) return [];
  const tickets = allOf(sql`contact_id = ${contactId}`, ticket && sql`id = ${ticket.id}`, visibleTo(actor));
  const notes = await query<TimelineView>(sql`
    SELECT ${timelineColumns} FROM ticket_events
    WHERE kind = 'note' AND ticket_id IN (SELECT id FROM tickets WHERE ${tickets}) ORDER BY id DESC`);
  return notes.map((entry) => asNote(entry, contactId));
}

export const addNote = (actor: UserActor, ticketId: number, text: string) =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, ticketId);
    return asNote(await writeNote(actor, ticket, text), ticket.contactId);
  });

export const noteAction: Action<'ticket.note'> = async (actor, ticket, { text }) => {
  await writeNote(actor, ticket, text);
  return viewTicket(ticket.id);
};

async function writeNote(actor: Actor, ticket: Ticket, text: string): Promise<TimelineView> {
  await assertRoomIn('ticket_events', sql`ticket_id = ${ticket.id} AND kind = 'note'`, MOST_IN_A_TICKET);
  return recordTicketEvent(actor, ticket, 'note', text);
}

export const removeNote = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => {
    const [entry] = await query<TimelineView>(sql`
      DELETE FROM ticket_events WHERE company_id = ${actor.companyId} AND id = ${id} AND kind = 'note' RETURNING ${timelineColumns}`);
    if (!entry) throw new AppError('ERR_NO_NOTE_FOUND');
    const ticket = await showTicket(actor, { id: entry.ticketId });
    const isOwn = actor.key ? entry.actor?.apiKeyId === actor.key.id : entry.actor?.id === actor.userId;
    if (!isOwn) authorize(actor, 'notes.deleteAny');
    publish('timeline', audienceOf(ticket), { action: 'delete', entry });
  });
