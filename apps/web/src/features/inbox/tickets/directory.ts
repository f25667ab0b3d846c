import { api, queues, type QueueLabel, type Topic } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import {
  call,
  fetchAllRows,
  refetch,
  useLiveEvent,
  useResourceList,
  useUser,
} from '../../../client/index.ts';

export const refetchDirectory = (): Promise<void> => refetch(['directory']);

function useWholeList<Row>(topic: Topic, queryFn: () => Promise<Row[]>) {
  const queryKey = ['directory', topic];
  useLiveEvent(topic, () => void refetch(queryKey));
  return useQuery({ queryKey, queryFn });
}

export const useAllTags = () => useWholeList('tag', () => call(api.tags.listAll));

export const useAllUsers = () => useWholeList('user', () => fetchAllRows(api.users.listAll));

/** The queues in which the user works: for an admin, all. */
export function useOwnQueues(): QueueLabel[] {
  const user = useUser();
  const { rows: every = [] } = useResourceList(queues);
  return user.profile === 'admin' ? every : user.queues;
}
