import { api, type Ticket } from '@balcao/contracts';
import { useQuery, type InfiniteData } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError, call, queryClient, useLiveEvent } from '../../../client/index.ts';
import { toast, useTexts } from '../../../ui/index.ts';
import { ticketKeys } from '../cache/ticketCache.ts';
import { texts } from '../texts.ts';

const fromLists = (uuid: string) =>
  queryClient
    .getQueriesData<InfiniteData<{ tickets: Ticket[] }>>({ queryKey: ticketKeys.lists })
    .flatMap(([, list]) => list?.pages.flatMap((page) => page.tickets) ?? [])
    .find((ticket) => ticket.uuid === uuid);

/** The ticket in the address. When it is not, or no longer, the agent's to see, says why and leaves. */
export function useOpenTicket(uuid: string) {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const query = useQuery({
    queryKey: [...ticketKeys.single, uuid],
    queryFn: () => call(api.tickets.showByUuid, { params: { uuid } }),
    initialData: () => fromLists(uuid),
    gcTime: 0,
  });

  const refusal =
    query.error instanceof ApiError &&
    !query.error.isTemporary &&
    query.error.status !== 401 &&
    query.error.message;
  useEffect(() => {
    if (!refusal) return;
    toast(refusal, 'error');
    void navigate('/tickets', { replace: true });
  }, [refusal, navigate]);

  useLiveEvent('ticket', (event) => {
    if (event.action !== 'delete' || event.ticketId !== query.data?.id) return;
    if (event.revision < query.data.revision) return;
    // Losing sight of a ticket by one's own hand needs no telling.
    if (!queryClient.isMutating({ mutationKey: [...ticketKeys.single, event.ticketId] })) {
      toast(event.takenBy ? t('takenBy', { name: event.takenBy }) : t(event.reason), 'error');
    }
    void navigate('/tickets', { replace: true });
  });

  return query;
}
