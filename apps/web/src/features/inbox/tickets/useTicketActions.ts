import { api, type Ticket } from '@balcao/contracts';
import { call, useUser } from '../../../client/index.ts';
import { toastError } from '../../../ui/index.ts';
import { useHasFailedUnsent } from '../messages/index.ts';
import { useTicketMove } from './actions/useTicketMove.ts';
import { openDialog } from './dialogs/openDialog.ts';

/** The steps of a ticket's life that take one click. */
export function useTicketActions(ticket: Ticket) {
  const me = useUser();
  const { move, change, busy } = useTicketMove(ticket.id);
  const hasFailedUnsent = useHasFailedUnsent(ticket.id);
  const attempt = (step: () => Promise<unknown>) => () => void step().catch(toastError);

  return {
    busy,
    /** Accepts a pending ticket, or reopens a closed one. One whose connection was deleted needs another. */
    take:
      ticket.whatsappId === null
        ? () => openDialog({ kind: 'transfer', ticket })
        : attempt(() => change({ status: 'open', userId: me.id })),
    giveBack: attempt(() => change({ status: 'pending', userId: null })),
    wake: attempt(() => move(() => call(api.tickets.wake, { params: { id: ticket.id } }), { stay: true })),
    resolve: attempt(async () => {
      const reasons = await call(api.closingReasons.list, { query: {} });
      if (reasons.length > 0 || ticket.hasFailedMessage || hasFailedUnsent)
        openDialog({ kind: 'resolve', ticket, reasons });
      else await change({ status: 'closed' });
    }),
  };
}
