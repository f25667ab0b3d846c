import type { Queue } from '../../accounts/queues/index.ts';
import type { User } from '../../accounts/users/index.ts';
import type { Connection } from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { forChange, type FieldsOf } from '../../infra/database/index.ts';
import { staffedQueueFor, staysCovered, visibleQueueFor } from './agentCoverage.ts';
import { unclosed } from './findTickets.ts';
import { saveTicket } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';
import { resolveTicket, routeTicket } from './transitions.ts';

// No ticket may be left where nobody will answer it.

const lockUnclosed = (where: FieldsOf<Ticket>) =>
  Ticket.findAll({ where: { ...where, ...unclosed }, order: ['id'], ...forChange });

/** A move that no person asked for. A chat from the phone's history stays one, so that nothing assigns, greets or counts it. */
export async function requeue(ticket: Ticket, queueId: number | null): Promise<void> {
  if (queueId === ticket.queueId) return;
  await (ticket.origin === 'history'
    ? saveTicket(ticket, { queueId }, { silent: true })
    : routeTicket({ companyId: ticket.companyId }, ticket, { queueId }));
}

/** Puts back in line, where agents see it, a ticket whose agent is gone or going. */
export async function returnToQueue(actor: Actor, ticket: Ticket): Promise<void> {
  const find = ticket.queueId === null ? staffedQueueFor : visibleQueueFor;
  await routeTicket(actor, ticket, { userId: null, queueId: await find(ticket, ticket.userId ?? undefined) });
}

export async function returnTicketsOf({ actor, user }: { actor: Actor; user: User }): Promise<void> {
  const { companyId, id: userId } = user;
  for (const ticket of await lockUnclosed({ companyId, userId })) await returnToQueue(actor, ticket);
  for (const { id: queueId } of user.queues) {
    if (await staysCovered(queueId, userId)) continue;
    for (const ticket of await lockUnclosed({
      companyId,
      queueId,
      userId: null,
      chatbot: false,
      isSnoozed: false,
    }))
      await requeue(ticket, await visibleQueueFor(ticket, userId));
  }
}

export async function takeTicketsOutOf({ companyId, id }: Queue): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId, queueId: id }))
    await requeue(ticket, await staffedQueueFor(ticket));
}

export async function resolveTicketsOn({ companyId, id }: Connection): Promise<void> {
  for (const ticket of await lockUnclosed({ companyId, connectionId: id }))
    await resolveTicket({ companyId }, ticket);
}
