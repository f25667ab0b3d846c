import { api, type SignedInUser } from '@balcao/contracts';
import { call, useUser, useWholeList } from '../../../client/index.ts';

/** Whether a record of this store, or of none, is within the user's stores. */
export const worksInStore = ({ storeIds }: SignedInUser, storeId: number | null): boolean =>
  storeId === null || storeIds.length === 0 || storeIds.includes(storeId);

/** One who is limited to stores changes only what is of one of them. */
export const managesStore = (user: SignedInUser, storeId: number | null): boolean =>
  user.storeIds.length === 0 || (storeId !== null && worksInStore(user, storeId));

export const useAllStores = () =>
  useWholeList('store', async () => (await call(api.stores.list, { query: {} })).stores).data ?? [];

/** The stores in which the user works: with no limit, all. */
export function useOwnStores() {
  const user = useUser();
  return useAllStores().filter(({ id }) => worksInStore(user, id));
}
