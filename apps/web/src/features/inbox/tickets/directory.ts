import { api, can, queues, type QueueLabel, type Topic } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import {
  call,
  fetchAllRows,
  refetch,
  useLiveEvent,
  useResourceList,
  useUser,
} from '../../../client/index.ts';
import { worksInStore } from '../../accounts/stores/index.ts';

function useWholeList<Row>(topic: Topic, queryFn: () => Promise<Row[]>) {
  const queryKey = ['directory', topic];
  useLiveEvent(topic, () => void refetch(queryKey));
  return useQuery({ queryKey, queryFn });
}

export const useAllTags = () => useWholeList('tag', () => call(api.tags.listAll));

export const useAllUsers = () => useWholeList('user', () => fetchAllRows(api.users.listAll));

export const useSavedViews = () => useWholeList('savedView', () => call(api.savedViews.list, { query: {} }));

/** The queues in which the user works: for an admin, all that are not another store's. */
export function useOwnQueues(): QueueLabel[] {
  const user = useUser();
  const { rows: every = [] } = useResourceList(queues);
  return can(user, 'tickets.readAll')
    ? every.filter(({ storeId }) => worksInStore(user, storeId))
    : user.queues;
}
