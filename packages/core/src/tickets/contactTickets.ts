import { canSeeTicket } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import type { Contact } from '../contacts/index.ts';
import { forChange } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { unclosed } from './findTickets.ts';
import { destroyTicket } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';

/** The database would delete them with their contact, but would tell no inbox. */
export async function deleteTicketsOf({ id }: Contact): Promise<void> {
  for (const ticket of await Ticket.findAll({ where: { contactId: id }, order: ['id'], ...forChange }))
    await destroyTicket(ticket, 'deleted');
}

/** Nobody may pour a ticket that they cannot see into another, or send its replies to another number. */
export async function refuseHiddenTickets({
  actor,
  contactIds,
}: {
  actor: UserActor;
  contactIds: number[];
}): Promise<void> {
  const ongoing = await Ticket.findAll({
    where: { contactId: contactIds, ...unclosed },
    order: ['id'],
    ...forChange,
  });
  if (!ongoing.every((ticket) => canSeeTicket(actor, ticket))) throw new AppError('ERR_HIDDEN_TICKET');
}
