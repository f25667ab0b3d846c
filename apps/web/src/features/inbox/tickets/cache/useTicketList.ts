import { api, can } from '@balcao/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import { call, refetch, refetchSoon, useLiveEvent, useUser } from '../../../../client/index.ts';
import { fold } from '../../../../ui/index.ts';
import { asPage, ticketsIn, type List } from './listPages.ts';
import { needsServer, SERVER_FILTER_MS, type ListView } from './listRules.ts';
import { ticketKeys } from './ticketCache.ts';

/** The tickets of a view, a page at a time and kept current. Give it the same `view` object between renders. */
export function useTicketList(view: ListView) {
  const { viewerId: _viewerId, ...wanted } = view;
  const queryKey = [...ticketKeys.lists, view];
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam: cursor }) => call(api.tickets.list, { query: { ...wanted, cursor } }).then(asPage),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
    select: useCallback((list: List) => ticketsIn(list, view), [view]),
    // Tickets keep their identity in the cache, and comparing thousands of them by position would only cost.
    structuralSharing: false,
    enabled: can(useUser(), 'tickets.read'),
    refetchInterval: needsServer(view.filter) && SERVER_FILTER_MS,
  });

  useLiveEvent('ticket', () => needsServer(view.filter) && refetchSoon(queryKey));

  useLiveEvent('appMessage', ({ action, message, contact, ticket }) => {
    if (!view.searchParam || action !== 'create') return;
    const term = fold(view.searchParam);
    const isListed = query.data?.some(({ id }) => id === ticket.id);
    const texts = isListed ? [message.body] : [message.body, contact.name, contact.number];
    if (texts.some((text) => fold(text).includes(term))) void refetch(queryKey);
  });

  return { query, tickets: query.data };
}
