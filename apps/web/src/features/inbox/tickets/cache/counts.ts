import { api } from '@balcao/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call, refetch } from '../../../../client/index.ts';
import { asQuery, type Filter } from './listRules.ts';

const THROTTLE_MS = 1000;
const countsKey = ['tickets', 'counts'];

let state: 'idle' | 'cooling' | 'due' = 'idle';

export const useTicketCounts = (filter: Filter) =>
  useQuery({
    queryKey: [...countsKey, filter],
    queryFn: () => call(api.tickets.counts, { query: asQuery(filter) }),
    placeholderData: keepPreviousData,
  }).data;

/** At once, and then no more than once a second however many tickets move. */
export function refetchCountsSoon(): void {
  if (state !== 'idle') {
    state = 'due';
    return;
  }
  state = 'cooling';
  void refetch(countsKey).then(() => setTimeout(afterCooling, THROTTLE_MS));
}

function afterCooling(): void {
  const due = state === 'due';
  state = 'idle';
  if (due) refetchCountsSoon();
}
