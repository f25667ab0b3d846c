import { api } from '@balcao/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { call } from '../../../client/index.ts';
import { asQuery, inListOrder, type ListView } from '../cache/listRules.ts';
import { ticketKeys } from '../cache/ticketCache.ts';

export function useTicketList(view: ListView) {
  const query = useInfiniteQuery({
    queryKey: [...ticketKeys.lists, view],
    queryFn: ({ pageParam: cursor }) =>
      call(api.tickets.list, { query: { ...asQuery(view), status: view.status, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
  });
  const pages = query.data?.pages;
  const tickets = useMemo(() => {
    const loaded = pages?.flatMap((page) => page.tickets);
    return loaded && [...new Map(loaded.map((ticket) => [ticket.id, ticket])).values()].sort(inListOrder);
  }, [pages]);
  return { query, tickets };
}
