import type { ConnectionStatus, DownReason } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { authorize, systemOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { publish } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { hasPairing, resetLease, underLease, type Lease } from '../transport/index.ts';
import { abilitiesOf } from './channelRegistry.ts';
import { startingStateOf } from './channelSettings.ts';
import { Connection } from './Connection.ts';
import { assertManages, assertReaches, pairingRoleOf } from './connectionRights.ts';
import { connectionService, connectionStatusChanged } from './connectionService.ts';

export interface SessionState {
  status: ConnectionStatus;
  downReason?: DownReason | null;
  suspendedUntil?: Date;
  qrcode?: string;
  /** Once it is known. */
  number?: string;
  accountName?: string;
  dailyLimit?: number | null;
}

export const retryConnection = (actor: UserActor, id: number) =>
  restart(actor, id, startingStateOf, { dropKeys: false });

export const requestNewQrCode = (actor: UserActor, id: number) =>
  restart(actor, id, startingStateOf, { dropKeys: true });

export const disconnect = (actor: UserActor, id: number) =>
  restart(actor, id, () => ({ status: 'DISCONNECTED', downReason: 'signedOut' }), { dropKeys: true });

/** From the worker that runs the connection. */
export const reportSessionState = (lease: Lease, state: SessionState): Promise<void> =>
  underLease(lease, async () => {
    if (state.downReason === 'unlinked') await resetLease(lease.connectionId, { dropKeys: true });
    await storeState(lease, lease.connectionId, state);
  });

const restart = (
  actor: UserActor,
  id: number,
  stateOf: (connection: Connection) => SessionState,
  reset: { dropKeys: boolean },
) =>
  withCompanyLock(actor, async () => {
    const connection = await connectionService.find(actor, id);
    assertReaches(actor, connection);
    const { pairing } = abilitiesOf(connection.channel);
    // Where there is no pairing, starting again is the check of its credentials.
    if (connection.status === 'CONNECTED' && pairing && !reset.dropKeys)
      return connectionService.present(actor, connection);
    const state = stateOf(connection);
    const isPaired = await hasPairing(id);
    // Dropping a pairing that works, or may yet come back by itself, is a disconnection.
    if (isPaired && reset.dropKeys && connection.status !== 'DISCONNECTED') {
      authorize(actor, 'connections.manage');
      assertManages(actor, connection);
    }
    if (pairing && state.status === 'OPENING' && (reset.dropKeys || !isPaired))
      await beginPairing(actor, connection);
    await resetLease(id, reset);
    return connectionService.present(actor, await storeState(actor, id, state));
  });

async function beginPairing(actor: UserActor, connection: Connection): Promise<void> {
  const pairingStartedBy = pairingRoleOf(actor, connection);
  if (pairingStartedBy === 'member' && !connection.number) throw new AppError('ERR_WAPP_OTHER_NUMBER');
  await connection.update({ pairingStartedBy });
}

async function storeState(actor: Actor, id: number, state: SessionState): Promise<Connection> {
  const before = await Connection.findByPk(id, { attributes: ['status'] });
  const isAsWanted = state.status === 'CONNECTED' || state.downReason === 'signedOut';
  const outage = isAsWanted ? { downSince: null } : before?.status === 'CONNECTED' && { downSince: now() };
  await Connection.update(
    { downReason: null, suspendedUntil: null, qrcode: '', ...state, ...outage, updatedAt: now() },
    { where: { id }, silent: true },
  );
  const connection = await connectionService.announce(actor, id);
  connectionService.tell(connection, (audience, session) =>
    publish('whatsappSession', audience, { action: 'update', session }),
  );
  if (connection.status !== before?.status)
    await connectionStatusChanged.emit(systemOf(connection), connection);
  return connection;
}
