import { api, MOST_SCHEDULES_IN_A_PAGE, type RequestOf, type Schedule } from '@balcao/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call, patchQueries, refetch, useLiveEvent } from '../../../client/index.ts';

type Filter = RequestOf<typeof api.schedules.list>['query'];

const KEY = ['schedules'];

export const refetchSchedules = (): Promise<void> => refetch(KEY);

async function fetchAll(filter?: Filter, pageNumber = 1): Promise<Schedule[]> {
  const query = { ...filter, pageNumber, pageSize: MOST_SCHEDULES_IN_A_PAGE };
  const { schedules, hasMore } = await call(api.schedules.list, { query });
  return hasMore ? [...schedules, ...(await fetchAll(filter, pageNumber + 1))] : schedules;
}

/** All that a filter matches, kept current. Nothing is fetched until there is one. */
export function useSchedules(filter?: Filter) {
  const query = useQuery({
    queryKey: [...KEY, filter],
    queryFn: () => fetchAll(filter),
    enabled: filter !== undefined,
    placeholderData: keepPreviousData,
  });
  useLiveEvent('schedule', (event) => {
    // Only what is waiting can be new, or have moved.
    if (event.action === 'delete' || event.schedule.status === 'PENDENTE') return void refetchSchedules();
    const { schedule } = event;
    patchQueries<Schedule[]>(KEY, (known) => known.map((one) => (one.id === schedule.id ? schedule : one)));
  });
  return query;
}
