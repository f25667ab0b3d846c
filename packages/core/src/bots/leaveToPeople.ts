import type { StoredFailure } from '@balcao/contracts';
import { systemOf } from '../access/index.ts';
import { connectionService } from '../connections/index.ts';
import { recordTicketEvent, routeTicket, staffedQueueFor, type Ticket } from '../tickets/index.ts';

/** Whether it waits outside the queues that its connection's agents watch. */
export const needsQueue = async (ticket: Ticket): Promise<boolean> =>
  ticket.status === 'pending' &&
  ticket.queueId === null &&
  (await connectionService.find(systemOf(ticket), Number(ticket.connectionId))).queues.length > 0;

/** For a bot that cannot go on, and so cannot hand the ticket over by its own rules. */
export async function leaveToPeople(ticket: Ticket, failure?: StoredFailure): Promise<void> {
  const actor = systemOf(ticket);
  if (failure) await recordTicketEvent(actor, ticket, 'botFailed', '', { failure });
  if (await needsQueue(ticket)) await routeTicket(actor, ticket, { queueId: await staffedQueueFor(ticket) });
}
