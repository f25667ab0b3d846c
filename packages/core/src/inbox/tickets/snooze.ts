import type { Actor, UserActor } from '../../infra/access/index.ts';
import { forChange, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { lockVisibleTicket } from './findTickets.ts';
import type { Action } from './runAction.ts';
import { saveTicket } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';
import { viewTicket, type TicketView } from './ticketView.ts';
import { recordTicketEvent } from './timeline.ts';

export const awake = { isSnoozed: false, snoozedUntil: null };

export const snoozeAction: Action<'ticket.snooze'> = async (actor, ticket, input) => {
  const until = input.until ? new Date(input.until) : input.minutes ? fromNow(input.minutes * MINUTE) : null;
  if (ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');
  if (until && until <= now()) throw new AppError('ERR_TIME_IN_THE_PAST', { field: 'until' });
  if (until) await scheduleJob(actor, endSnooze, { ticketId: ticket.id }, until);
  await recordTicketEvent(actor, ticket, 'snoozed');
  return saveTicket(ticket, { isSnoozed: true, snoozedUntil: until });
};

export const wakeTicket = (actor: UserActor, id: number): Promise<TicketView> =>
  transaction(async () => wake(actor, await lockVisibleTicket(actor, id)));

export const endSnooze = defineJob<{ ticketId: number }>({
  kind: 'oneOff',
  name: 'endSnooze',
  async run(actor, { ticketId }) {
    const ticket = await Ticket.findByPk(ticketId, forChange);
    // It may have been woken since, or snoozed again for longer.
    if (ticket?.snoozedUntil && ticket.snoozedUntil <= now()) await wake(actor, ticket);
  },
});

async function wake(actor: Actor, ticket: Ticket): Promise<TicketView> {
  if (!ticket.isSnoozed) return viewTicket(ticket.id);
  await recordTicketEvent(actor, ticket, 'woke');
  return saveTicket(ticket, awake);
}
