import { api, type ContactCriteria } from '@balcao/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call, refetchSoon, useLiveEvent, useWholeList } from '../../../client/index.ts';

/** A busy company's contacts change all the time, and counting them is not free. */
const RECOUNT_MS = 5000;

export const useSegments = () => useWholeList('segment', () => call(api.segments.list, { query: {} }));

export function useContactCount(criteria: ContactCriteria, enabled = true) {
  const recount = () => refetchSoon(['contactCount'], RECOUNT_MS);
  useLiveEvent('contact', recount);
  useLiveEvent('segment', recount);
  return useQuery({
    queryKey: ['contactCount', criteria],
    queryFn: async () => (await call(api.contacts.count, { query: criteria })).count,
    placeholderData: keepPreviousData,
    enabled,
  });
}
