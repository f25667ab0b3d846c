import type { Actor } from '../access/index.ts';
import type { Connection } from '../connections/index.ts';
import { forChange, type FieldsOf } from '../database/index.ts';
import type { Queue } from '../queues/index.ts';
import type { User } from '../users/index.ts';
import { unclosed } from './findTickets.ts';
import { Ticket } from './Ticket.ts';
import { resolveTicket, routeTicket } from './transitions.ts';

// No ticket may be left where nobody will answer it.

const lockUnclosed = (where: FieldsOf<Ticket>) =>
  Ticket.findAll({ where: { ...where, ...unclosed }, order: ['id'], ...forChange });

export async function returnTicketsOf({ actor, user }: { actor: Actor; user: User }): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId: user.companyId, userId: user.id })) {
    await routeTicket(actor, ticket, { userId: null });
  }
}

export async function takeTicketsOutOf({ companyId, id }: Queue): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId, queueId: id })) {
    await routeTicket({ companyId }, ticket, { queueId: null });
  }
}

export async function resolveTicketsOn({ companyId, id }: Connection): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId, connectionId: id }))
    await resolveTicket({ companyId }, ticket);
}
