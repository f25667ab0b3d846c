import type { TicketChanges } from '@balcao/contracts';
import { authorize, personIdOf, type UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { publish } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { closingReasonService } from '../closingReasons/index.ts';
import { assertDestinationExists } from './destinations.ts';
import { ticketRead } from './events.ts';
import { assertSees, lockTicket, lockVisibleTicket } from './findTickets.ts';
import { runAction } from './runAction.ts';
import { audienceOf, destroyTicket, saveTicket } from './saveTicket.ts';
import type { Ticket } from './Ticket.ts';
import { assertNotTaken } from './ticketActions.ts';
import { viewTicket, type TicketView } from './ticketView.ts';

export interface BotChoice {
  ticket: Ticket;
  choice: Pick<TicketChanges, 'useIntegration' | 'promptId' | 'integrationId'>;
}

/** A change of the ticket names who is to answer it in the bot's place, or that nobody is. */
export const botChoiceHandlers = extensionPoint<BotChoice>();

/** Reads the one call that accepts, returns, resolves, reopens and transfers as the action that it means. */
export const changeTicket = (actor: UserActor, id: number, changes: TicketChanges): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockTicket(actor, id);
    if (isAccepting(actor, changes)) await assertNotTaken(actor, ticket);
    assertSees(actor, ticket);
    await assertUnusedIdsExist(actor, changes);

    const view = await runAsAction(actor, ticket, changes);
    const { useIntegration, promptId, integrationId } = changes;
    if ([useIntegration, promptId, integrationId].every((value) => value === undefined)) return view;
    authorize(actor, 'tickets.manage');
    await botChoiceHandlers.run({ ticket, choice: changes });
    return viewTicket(id);
  });

const isAccepting = (actor: UserActor, { status, userId }: TicketChanges) =>
  status === 'open' && (userId ?? personIdOf(actor)) === personIdOf(actor);

/** Each action checks the ids that it uses. Those that it has no use for must exist too. */
async function assertUnusedIdsExist(actor: UserActor, changes: TicketChanges): Promise<void> {
  const { status, closingReasonId } = changes;
  if (status === 'closed' || status === 'pending' || closingReasonId)
    await assertDestinationExists(actor, changes);
  if (status !== 'closed' && closingReasonId) await closingReasonService.find(actor, closingReasonId);
}

function runAsAction(actor: UserActor, ticket: Ticket, changes: TicketChanges): Promise<TicketView> {
  const { status, userId, queueId, whatsappId } = changes;
  if (status === 'closed') return runAction(actor, 'ticket.resolve', ticket, changes);
  if (status === 'pending') return runAction(actor, 'ticket.return', ticket, changes);
  if (isAccepting(actor, changes)) return runAction(actor, 'ticket.accept', ticket, changes);
  const isEmpty = [userId, queueId, whatsappId].every((value) => value === undefined);
  return isEmpty ? viewTicket(ticket.id) : runAction(actor, 'ticket.assign', ticket, changes);
}

export const markTicketRead = (actor: UserActor, id: number): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, id);
    // A colleague who only looks must leave the messages unread for their agent.
    if (ticket.userId !== personIdOf(actor) || ticket.unreadMessages === 0) return viewTicket(id);
    const view = await saveTicket(ticket, { unreadMessages: 0 }, { silent: true });
    publish('ticket', audienceOf(view), { action: 'updateUnread', ticketId: id, revision: view.revision });
    await ticketRead.emit(actor, ticket);
    return view;
  });

export const deleteTicket = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => destroyTicket(await lockVisibleTicket(actor, id), 'deleted'));
