import { canSeeTicket } from '@balcao/contracts';
import type { Contact } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { destroyTicket } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';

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
  actor: UserActor;
  contactIds: number[];
}): Promise<void> {
  const tickets = await Ticket.findAll({ where: { contactId: contactIds }, order: ['id'], ...forChange });
  if (!tickets.every((ticket) => canSeeTicket(actor, ticket))) throw new AppError('ERR_HIDDEN_TICKET');
}
