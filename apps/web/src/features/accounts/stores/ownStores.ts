import { api, type SignedInUser } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, refetch, useLiveEvent, useUser } from '../../../client/index.ts';

/** Whether a record of this store, or of none, is within the user's stores. */
export const worksInStore = ({ storeIds }: SignedInUser, storeId: number | null): boolean =>
  storeId === null || storeIds.length === 0 || storeIds.includes(storeId);

/** One who is limited to stores changes only what is of one of them. */
export const managesStore = (user: SignedInUser, storeId: number | null): boolean =>
  user.storeIds.length === 0 || (storeId !== null && worksInStore(user, storeId));

/** The stores in which the user works: with no limit, all. */
export function useOwnStores() {
  const user = useUser();
  const queryKey = ['directory', 'store'];
  useLiveEvent('store', () => void refetch(queryKey));
  const { data } = useQuery({ queryKey, queryFn: () => call(api.stores.list, { query: {} }) });
  return data?.stores.filter(({ id }) => worksInStore(user, id)) ?? [];
}
