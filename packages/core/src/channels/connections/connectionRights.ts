import { can } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { Connection } from './Connection.ts';

export const reaches = (actor: UserActor, queueIds: number[]): boolean =>
  can(actor, 'connections:administer') || queueIds.some((id) => actor.queueIds.includes(id));

export const queueIdsOf = (connection: Connection): number[] =>
  connection.isNewRecord ? [] : connection.queues.map(({ id }) => id);

/** Whatever else they may do, all but admins reach only the connections that share a queue with them. */
export function assertReaches(actor: UserActor, connection: Connection): void {
  if (!reaches(actor, queueIdsOf(connection))) throw new AppError('ERR_NO_PERMISSION');
}

export function pairingRoleOf(actor: UserActor): Connection['pairingStartedBy'] {
  if (can(actor, 'connections:administer')) return 'admin';
  return can(actor, 'connections:manage') ? 'manager' : 'member';
}

export const takesAnyNumber = ({ number, pairingStartedBy }: Connection): boolean =>
  !number || pairingStartedBy !== 'member';
