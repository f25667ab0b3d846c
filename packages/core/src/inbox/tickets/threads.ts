import type { ThreadChanges } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { lockVisibleTicket } from './findTickets.ts';
import { saveTicket } from './saveTicket.ts';
import type { TicketView } from './ticketView.ts';

export const threadFieldsOf = ({ subject, cc }: ThreadChanges): ThreadChanges => ({
  ...(subject !== undefined && { subject: subject.replace(/\s+/g, ' ') }),
  ...(cc && { cc: [...new Set(cc)] }),
});

export const changeThread = (actor: UserActor, id: number, changes: ThreadChanges): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, id);
    if (!ticket.thread) throw new AppError('ERR_TICKET_HAS_NO_THREAD');
    return saveTicket(ticket, threadFieldsOf(changes), { silent: true });
  });
