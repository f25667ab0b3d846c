import type { TicketPlace } from '@balcao/contracts';
import { updateRecord, type FieldsOf } from '../../infra/database/index.ts';
import { publish, viewersOf, type Audience } from '../../infra/realtime/index.ts';
import { extensionPoint, now } from '../../infra/runtime/index.ts';
import type { Ticket } from './Ticket.ts';
import { ticketViewsOf, type TicketView } from './ticketView.ts';

export const audienceOf = (ticket: TicketPlace & { companyId: number }): Audience => ({
  companyId: ticket.companyId,
  rooms: viewersOf(ticket),
});

/**
 * Changes a locked ticket, and tells those who see it now and those who no longer do.
 * A `silent` change does not move it up the list.
 */
export async function saveTicket(
  ticket: Ticket,
  changes: FieldsOf<Ticket>,
  { silent = false } = {},
): Promise<TicketView> {
  const before = audienceOf(ticket);
  const resumes = (['chatbot', 'isSnoozed'] as const).some(
    (field) => ticket[field] && changes[field] === false,
  );
  const revised = { ...changes, ...(resumes && { resumedAt: now() }), revision: ticket.revision + 1 };
  const view = await updateRecord<TicketView>(ticket, revised, ticketViewsOf, { silent });
  const after = audienceOf(view);
  publish('ticket', after, { action: 'update', ticket: view });
  publish(
    'ticket',
    { ...before, rooms: before.rooms.filter((name) => !after.rooms.includes(name)), except: after.rooms },
    {
      action: 'delete',
      reason: 'moved',
      ticketId: view.id,
      revision: view.revision,
      takenBy: view.user?.name ?? null,
    },
  );
  return view;
}

export const beforeTicketDeleted = extensionPoint<Ticket>();

export async function destroyTicket(ticket: Ticket, reason: 'deleted' | 'merged'): Promise<void> {
  if (reason === 'deleted') await beforeTicketDeleted.run(ticket);
  await ticket.destroy();
  const event = { reason, ticketId: ticket.id, revision: ticket.revision + 1, takenBy: null };
  publish('ticket', audienceOf(ticket), { action: 'delete', ...event });
}
