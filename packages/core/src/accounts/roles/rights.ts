import { can, permissionsOf, type Permission, type Profile, type Viewer } from '@balcao/contracts';
import { AppError } from '../../infra/errors/index.ts';

// Nobody gives more than they have, or takes over an account that has more.

/** What a user or an invitation has been given. */
export interface Rights {
  profile: Profile;
  role: { permissions: string[] } | null;
  storeIds: readonly number[];
  queueIds: readonly number[];
  allTicket?: boolean;
}

const holdsAll = (holder: Viewer, permissions: readonly string[]) =>
  permissions.every((permission) => can(holder, permission as Permission));

export function assertHoldsAll(holder: Viewer, permissions: readonly string[]): void {
  if (!holdsAll(holder, permissions)) throw new AppError('ERR_BEYOND_OWN_RIGHTS');
}

export function hasAtLeast(holder: Viewer, rights: Rights): boolean {
  const { storeLimit } = holder;
  const readsAll = can(holder, 'tickets.readAll');
  const isWithinStores =
    !storeLimit ||
    (rights.storeIds.length > 0 && rights.storeIds.every((id) => storeLimit.storeIds.includes(id)));
  const mayGiveQueue = (id: number) =>
    holder.queueIds.includes(id) ||
    (!storeLimit || storeLimit.own.queueIds.includes(id)
      ? readsAll
      : // Another store's shows them nothing.
        !storeLimit.shared.queueIds.includes(id));
  const seesUnqueued = readsAll || holder.allTicket || can(holder, 'tickets.peek');
  return (
    holdsAll(holder, permissionsOf(rights)) &&
    isWithinStores &&
    rights.queueIds.every(mayGiveQueue) &&
    (seesUnqueued || !rights.allTicket)
  );
}

export function assertHasAtLeast(holder: Viewer, rights: Rights): void {
  if (!hasAtLeast(holder, rights)) throw new AppError('ERR_BEYOND_OWN_RIGHTS');
}

/** A user who is limited to stores changes only what is one of theirs. */
export const managesStore = ({ storeLimit }: Viewer, storeId: number | null): boolean =>
  !storeLimit || (storeId !== null && storeLimit.storeIds.includes(storeId));

export function assertManagesStore(viewer: Viewer, storeId: number | null): void {
  if (!managesStore(viewer, storeId)) throw new AppError('ERR_OTHER_STORE', { field: 'storeId' });
}
