import type { Actor, UserActor } from '../access/index.ts';
import { forChange, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { scheduleJob, type Job } from '../jobs/index.ts';
import { now } from '../runtime/index.ts';
import { lockVisibleTicket } from './findTickets.ts';
import { saveTicket } from './saveTicket.ts';
import { Ticket } from './Ticket.ts';
import { viewTicket, type TicketView } from './ticketView.ts';
import { recordTicketEvent } from './timeline.ts';

export const awake = { isSnoozed: false, snoozedUntil: null };

export const snoozeTicket = (actor: UserActor, id: number, until: Date | null): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, id);
    if (ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');
    if (until && until <= now()) throw new AppError('ERR_TIME_IN_THE_PAST', { field: 'until' });
    if (until) await scheduleJob(actor, endSnooze, { ticketId: id }, until);
    await recordTicketEvent(actor, ticket, 'snoozed');
    return saveTicket(ticket, { isSnoozed: true, snoozedUntil: until });
  });

export const wakeTicket = (actor: UserActor, id: number): Promise<TicketView> =>
  transaction(async () => wake(actor, await lockVisibleTicket(actor, id)));

export const endSnooze: Job<{ ticketId: number }> = {
  name: 'endSnooze',
  async run(actor, { ticketId }) {
    const ticket = await Ticket.findByPk(ticketId, forChange);
    // It may have been woken since, or snoozed again for longer.
    if (ticket?.snoozedUntil && ticket.snoozedUntil <= now()) await wake(actor, ticket);
  },
};

async function wake(actor: Actor, ticket: Ticket): Promise<TicketView> {
  if (!ticket.isSnoozed) return viewTicket(ticket.id);
  await recordTicketEvent(actor, ticket, 'woke');
  return saveTicket(ticket, awake);
}
