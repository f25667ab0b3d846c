import { api, type Ticket, type TicketChanges } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { ApiError, call, useUser } from '../../client/index.ts';
import { toast, toastError, useTexts } from '../../ui/index.ts';
import { keepTicket, ticketKeys } from './cache/ticketCache.ts';
import { texts } from './texts.ts';

/** The steps of a ticket's life. Taking one opens it, and letting it go leads back to the list. */
export function useTicketActions(ticket: Ticket) {
  const t = useTexts(texts);
  const me = useUser();
  const navigate = useNavigate();

  const { mutate, isPending } = useMutation({
    mutationKey: [...ticketKeys.single, ticket.id],
    mutationFn: (body: TicketChanges) => call(api.tickets.update, { params: { id: ticket.id }, body }),
    onSuccess(changed) {
      keepTicket(changed);
      if (changed.status === 'open') void navigate(`/tickets/${changed.uuid}`, { state: { taken: true } });
      else if (location.pathname.endsWith(changed.uuid)) void navigate('/tickets');
    },
    onError(error) {
      const holder =
        error instanceof ApiError && error.code === 'ERR_OTHER_OPEN_TICKET' ? error.body : undefined;
      if (holder?.userId === me.id)
        return void navigate(`/tickets/${holder.ticketUuid}`, { state: { taken: true } });
      if (!holder?.user) return toastError(error);
      toast(
        t(holder.queue ? 'heldByIn' : 'heldBy', { name: holder.user.name, queue: holder.queue?.name ?? '' }),
        'error',
      );
    },
  });

  return {
    busy: isPending,
    /** Accepts a pending ticket, or reopens a closed one. */
    take: () => mutate({ status: 'open', userId: me.id }),
    giveBack: () => mutate({ status: 'pending', userId: null }),
    resolve: () => mutate({ status: 'closed' }),
  };
}
