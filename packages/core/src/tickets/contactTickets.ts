import type { Contact } from '../contacts/index.ts';
import { forChange } from '../database/index.ts';
import { destroyTicket } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';

/** The database would delete them with their contact, but would tell no inbox. */
export async function deleteTicketsOf({ id }: Contact): Promise<void> {
  for (const ticket of await Ticket.findAll({ where: { contactId: id }, order: ['id'], ...forChange }))
    await destroyTicket(ticket, 'deleted');
}
