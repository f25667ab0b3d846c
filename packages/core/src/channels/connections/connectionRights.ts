import { can, type Viewer } from '@balcao/contracts';
import { assertManagesStore, managesStore } from '../../accounts/roles/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { connectionRoomsOf, usersOfConnection } from '../../infra/realtime/index.ts';
import type { Connection } from './Connection.ts';

export function reaches(actor: UserActor, queueIds: number[], storeId: number | null): boolean {
  const own = connectionRoomsOf(actor, 'connections.manage');
  return (
    can(actor, 'connections.administer') ||
    usersOfConnection('connections.manage', queueIds, storeId).some((name) => own.includes(name))
  );
}

export const queueIdsOf = (connection: Connection): number[] =>
  connection.isNewRecord ? [] : connection.queues.map(({ id }) => id);

/** Whatever else they may do, all but admins reach only the connections that share a queue with them, or are their store's. */
export function assertReaches(actor: UserActor, connection: Connection): void {
  if (!reaches(actor, queueIdsOf(connection), connection.storeId)) throw new AppError('ERR_NO_PERMISSION');
}

export function pairingRoleOf(actor: UserActor, { storeId }: Connection): Connection['pairingStartedBy'] {
  if (can(actor, 'connections.administer')) return 'admin';
  return can(actor, 'connections.manage') && managesStore(actor, storeId) ? 'manager' : 'member';
}

export const takesAnyNumber = ({ number, pairingStartedBy }: Connection): boolean =>
  !number || pairingStartedBy !== 'member';

/** A number that serves every store is not one store's to change. */
export function assertManages(actor: UserActor, connection: Connection): void {
  assertReaches(actor, connection);
  assertManagesStore(actor, connection.storeId);
}

/** Nobody writes first from the number of a store that they do not work in. */
export function assertMayUse(viewer: Viewer, { storeId }: Connection): void {
  if (storeId !== null) assertManagesStore(viewer, storeId);
}
