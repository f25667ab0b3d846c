import type { TicketChanges } from '@balcao/contracts';
import { assertMayUse, connectionService } from '../../channels/connections/index.ts';
import { authorize, isUser, type Actor, type UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { closingReasonService } from '../closingReasons/index.ts';
import { visibleQueueFor } from './agentCoverage.ts';
import { assertDestinationExists } from './destinations.ts';
import { assertSees } from './findTickets.ts';
import { rateTicket } from './rateTicket.ts';
import { requeue } from './releaseTickets.ts';
import type { Action } from './runAction.ts';
import type { Ticket } from './Ticket.ts';
import { viewTicket } from './ticketView.ts';
import { heldBy, resolveTicket, routeTicket } from './transitions.ts';

export const acceptAction: Action<'ticket.accept'> = async (actor, ticket, place) => {
  if (!isUser(actor)) throw new AppError('ERR_NO_PERMISSION');
  await assertNotTaken(actor, ticket);
  const { queueId = ticket.queueId, whatsappId = ticket.connectionId } = place;
  if (queueId !== ticket.queueId || whatsappId !== ticket.connectionId) authorize(actor, 'tickets.manage');
  return moveTo(actor, ticket, { ...place, userId: actor.userId });
};

export const assignAction: Action<'ticket.assign'> = (actor, ticket, destination) => {
  const { queueId = ticket.queueId } = destination;
  const leavesItsAgent = queueId !== ticket.queueId || ticket.status === 'closed';
  return moveTo(
    actor,
    ticket,
    leavesItsAgent ? { ...destination, userId: destination.userId ?? null } : destination,
  );
};

export const returnAction: Action<'ticket.return'> = (actor, ticket, place) =>
  moveTo(actor, ticket, { ...place, userId: null });

export const resolveAction: Action<'ticket.resolve'> = async (actor, ticket, { closingReasonId }) => {
  const reason = closingReasonId ? await closingReasonService.find(actor, closingReasonId) : undefined;
  return resolveTicket(actor, ticket, reason?.name);
};

export const moveToStaffedQueueAction: Action<'ticket.moveToStaffedQueue'> = async (_actor, ticket) => {
  if (ticket.status === 'pending') await requeue(ticket, await visibleQueueFor(ticket));
  return viewTicket(ticket.id);
};

export const rateAction: Action<'ticket.rate'> = async (actor, ticket, { score }) => {
  await rateTicket(actor, ticket, score);
  return viewTicket(ticket.id);
};

/** Of two agents accepting at once, the second is told who won, though the ticket is no longer theirs to see. */
export async function assertNotTaken(actor: UserActor, ticket: Ticket): Promise<void> {
  if (ticket.status !== 'open' || ticket.userId === actor.userId) return;
  assertSees(actor, {
    status: 'pending',
    userId: null,
    queueId: ticket.queueId,
    connectionId: ticket.connectionId,
  });
  throw await heldBy(ticket);
}

async function moveTo(actor: Actor, ticket: Ticket, destination: TicketChanges) {
  await assertDestinationExists(actor, destination);
  const { userId, queueId, whatsappId, note } = destination;
  if (isUser(actor) && whatsappId && whatsappId !== ticket.connectionId)
    assertMayUse(actor, await connectionService.find(actor, whatsappId));
  return routeTicket(actor, ticket, { userId, queueId, connectionId: whatsappId ?? undefined }, note);
}
