import { api, can, queues, type QueueLabel } from '@balcao/contracts';
import { call, useResourceList, useUser, useWholeList } from '../../../client/index.ts';
import { worksInStore } from '../../accounts/stores/index.ts';

export const useSavedViews = () => useWholeList('savedView', () => call(api.savedViews.list, { query: {} }));

/** The queues in which the user works: for an admin, all that are not another store's. */
export function useOwnQueues(): QueueLabel[] {
  const user = useUser();
  const { rows: every = [] } = useResourceList(queues);
  return can(user, 'tickets.readAll')
    ? every.filter(({ storeId }) => worksInStore(user, storeId))
    : user.queues;
}
