import { canSeeTicket } from '@balcao/contracts';
import type { Contact } from '../../contacts/records/index.ts';
import type { TimelineReader } from '../../contacts/timeline/index.ts';
import type { Member, UserActor } from '../../infra/access/index.ts';
import { forChange, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { destroyTicket } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';
import { visibleTo } from './ticketView.ts';

/** The database would delete them with their contact, but would tell no inbox. */
export async function deleteTicketsOf({ id }: Contact): Promise<void> {
  for (const ticket of await Ticket.findAll({ where: { contactId: id }, order: ['id'], ...forChange }))
    await destroyTicket(ticket, 'deleted');
}

export async function hasHiddenTickets(actor: UserActor, contactId: number): Promise<boolean> {
  const places = await Ticket.findAll({
    where: { contactId },
    attributes: ['status', 'userId', 'queueId', 'connectionId'],
  });
  return !places.every((place) => canSeeTicket(actor, place));
}

/** Nobody may pour a ticket that they cannot see into another, send its replies to another number, or block its customer. */
export async function refuseHiddenTickets({
  actor,
  contactIds,
}: {
  actor: Member;
  contactIds: number[];
}): Promise<void> {
  const tickets = await Ticket.findAll({ where: { contactId: contactIds }, order: ['id'], ...forChange });
  if (!tickets.every((ticket) => canSeeTicket(actor, ticket))) throw new AppError('ERR_HIDDEN_TICKET');
}

/** A ticket that holds only campaigns shows as those. */
export function ticketAndNoteEvents({ actor, contactId }: TimelineReader) {
  const seen = sql`tickets.contact_id = ${contactId} AND ${visibleTo(actor)}`;
  return {
    ticket: sql`
      SELECT id, created_at, (SELECT name FROM queues WHERE id = queue_id), last_message, status, (SELECT name FROM users WHERE id = user_id), uuid
      FROM tickets WHERE ${seen} AND origin <> 'campaign'`,
    note: sql`
      SELECT notes.id, notes.created_at, '', text, '', (SELECT name FROM users WHERE id = actor_id), uuid
      FROM (SELECT id, uuid FROM tickets WHERE ${seen}) AS tickets JOIN ticket_events AS notes ON ticket_id = tickets.id WHERE kind = 'note'`,
  };
}
