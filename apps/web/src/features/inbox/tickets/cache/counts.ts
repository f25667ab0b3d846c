import { api, can } from '@balcao/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call, refetchSoon, useUser } from '../../../../client/index.ts';
import { needsServer, SERVER_FILTER_MS, type Selection } from './listRules.ts';

const countsKey = ['tickets', 'counts'];

export const useTicketCounts = (query: Selection) =>
  useQuery({
    queryKey: [...countsKey, query],
    queryFn: () => call(api.tickets.counts, { query }),
    placeholderData: keepPreviousData,
    enabled: can(useUser(), 'tickets.read'),
    refetchInterval: needsServer(query.filter) && SERVER_FILTER_MS,
  }).data;

export const refetchCountsSoon = (): void => refetchSoon(countsKey);
