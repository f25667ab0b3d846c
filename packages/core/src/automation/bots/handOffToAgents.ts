import type { StoredFailure } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { connectionService } from '../../channels/connections/index.ts';
import {
  recordTicketEvent,
  requeue,
  staffedQueueFor,
  visibleQueueFor,
  type Ticket,
} from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { logAndSkipOnError } from '../../infra/jobs/index.ts';
import { personComing } from '../engine/index.ts';
import { sendAsBot } from './perform.ts';
import { areBotsAllowed } from './readRules.ts';

/** Whether it waits outside the queues that its connection's agents watch. */
export const needsQueue = async (ticket: Ticket): Promise<boolean> =>
  ticket.status === 'pending' &&
  ticket.queueId === null &&
  (await connectionService.find(systemOf(ticket), Number(ticket.connectionId))).queues.length > 0;

/** For a bot that cannot go on, and so cannot hand the ticket over by its own rules. */
export async function handOffToAgents(ticket: Ticket, failure?: StoredFailure): Promise<void> {
  const actor = systemOf(ticket);
  if (failure) await recordTicketEvent(actor, ticket, 'botFailed', '', { failure });
  if (ticket.status !== 'pending') return;
  await requeue(
    ticket,
    await ((await needsQueue(ticket)) ? staffedQueueFor(ticket) : visibleQueueFor(ticket)),
  );
  if (!failure || !(await areBotsAllowed(actor))) return;
  const { botLanguage } = await readSettings(actor);
  // Sending may be the very thing that is broken.
  await logAndSkipOnError(ticket.id, () => sendAsBot(ticket, personComing[botLanguage]));
}
