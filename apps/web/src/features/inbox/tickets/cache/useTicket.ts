import { api, type Ticket } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, queryClient } from '../../../../client/index.ts';
import type { List } from './listPages.ts';
import { ticketKeys } from './ticketCache.ts';

const fromLists = (uuid: string): Ticket | undefined =>
  queryClient
    .getQueriesData<List>({ queryKey: ticketKeys.lists })
    .flatMap(([, list]) => list?.pages.flatMap((page) => page.tickets) ?? [])
    .find((ticket) => ticket.uuid === uuid);

export const useTicket = (uuid: string) =>
  useQuery({
    queryKey: [...ticketKeys.single, uuid],
    queryFn: () => call(api.tickets.showByUuid, { params: { uuid } }),
    initialData: () => fromLists(uuid),
    gcTime: 0,
  });
