import type { TicketChanges } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { closingReasonService } from '../closingReasons/index.ts';
import { connectionService } from '../connections/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { publish } from '../live/index.ts';
import { queueService } from '../queues/index.ts';
import { step } from '../runtime/index.ts';
import { userService } from '../users/index.ts';
import { assertSees, lockTicket, lockVisibleTicket } from './findTickets.ts';
import { audienceOf, destroyTicket, saveTicket } from './saveTicket.ts';
import type { Ticket } from './Ticket.ts';
import { viewTicket, type TicketView } from './ticketView.ts';
import { heldBy, resolveTicket, routeTicket } from './transitions.ts';

/** Its agent has read what the customer wrote. */
export const ticketRead = step<Ticket>();

export interface BotChoice {
  ticket: Ticket;
  choice: Pick<TicketChanges, 'useIntegration' | 'promptId' | 'integrationId'>;
}

/** A change of the ticket names who is to answer it in the bot's place, or that nobody is. */
export const botChosen = step<BotChoice>();

/** Reads the one call that accepts, returns, resolves, reopens and transfers as the transition it means. */
export const changeTicket = (actor: UserActor, id: number, changes: TicketChanges): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockTicket(actor, id);
    await assertNotBeatenToIt(actor, ticket, changes);
    assertSees(actor, ticket);
    await assertDestinationExists(actor, changes);
    const reason = changes.closingReasonId
      ? await closingReasonService.find(actor, changes.closingReasonId)
      : undefined;

    const view = await moveAsAsked(actor, ticket, changes, reason?.name);
    const { useIntegration, promptId, integrationId } = changes;
    if ([useIntegration, promptId, integrationId].every((value) => value === undefined)) return view;
    await botChosen.run({ ticket, choice: changes });
    return viewTicket(id);
  });

function moveAsAsked(
  actor: UserActor,
  ticket: Ticket,
  changes: TicketChanges,
  reason?: string,
): Promise<TicketView> {
  const { status, userId, queueId, whatsappId } = changes;
  if (status === 'closed') return resolveTicket(actor, ticket, reason);
  const isEmpty = [status, userId, queueId, whatsappId].every((value) => value === undefined);
  if (isEmpty) return viewTicket(ticket.id);
  return routeTicket(actor, ticket, {
    userId: assigneeOf(actor, ticket, changes),
    queueId,
    connectionId: whatsappId ?? undefined,
  });
}

export const markTicketRead = (actor: UserActor, id: number): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, id);
    // A colleague who only looks must leave the messages unread for their agent.
    if (ticket.userId !== actor.userId || ticket.unreadMessages === 0) return viewTicket(id);
    const view = await saveTicket(ticket, { unreadMessages: 0 }, { silent: true });
    publish('ticket', audienceOf(view), { action: 'updateUnread', ticketId: id, revision: view.revision });
    await ticketRead.run(ticket);
    return view;
  });

export const deleteTicket = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => destroyTicket(await lockVisibleTicket(actor, id), 'deleted'));

function assigneeOf(
  actor: UserActor,
  ticket: Ticket,
  { status, userId, queueId }: TicketChanges,
): number | null {
  if (status === 'pending') return null;
  if (status === 'open') return userId ?? actor.userId;
  if (userId !== undefined) return userId;
  const isToOtherQueue = queueId !== undefined && queueId !== ticket.queueId;
  return isToOtherQueue || ticket.status === 'closed' ? null : ticket.userId;
}

/** Of two agents accepting at once, the second is told who won, though the ticket is no longer theirs to see. */
async function assertNotBeatenToIt(actor: UserActor, ticket: Ticket, { status, userId }: TicketChanges) {
  const isAccepting = status === 'open' && (userId ?? actor.userId) === actor.userId;
  if (!isAccepting || ticket.status !== 'open' || ticket.userId === actor.userId) return;
  assertSees(actor, { status: 'pending', userId: null, queueId: ticket.queueId });
  throw await heldBy(ticket);
}

type Place = Pick<TicketChanges, 'userId' | 'queueId' | 'whatsappId'>;

export async function assertPlaceExists(
  actor: UserActor,
  { userId, queueId, whatsappId }: Place,
): Promise<void> {
  if (queueId) await queueService.find(actor, queueId);
  if (whatsappId) await connectionService.find(actor, whatsappId);
  if (userId) await userService.find(actor, userId);
}

export async function assertDestinationExists(actor: UserActor, changes: TicketChanges): Promise<void> {
  const { status, userId, queueId, whatsappId } = changes;
  await assertPlaceExists(actor, { queueId, whatsappId });
  if (!userId || userId === actor.userId) return;
  const { active } = await userService.find(actor, userId);
  if (!active && status !== 'closed') throw new AppError('ERR_ASSIGNEE_DISABLED', { field: 'userId' });
}
