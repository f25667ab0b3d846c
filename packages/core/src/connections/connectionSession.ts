import type { ConnectionStatus, DownReason } from '@balcao/contracts';
import type { Actor, UserActor } from '../access/index.ts';
import { resetLease, underLease, type Lease } from '../channels/index.ts';
import { administering } from '../companies/index.ts';
import { publish } from '../live/index.ts';
import { now } from '../runtime/index.ts';
import { Connection } from './Connection.ts';
import { assertManages, connectionService, connectionStatusChanged } from './connectionService.ts';
import { startingStateOf } from './officialAccount.ts';

export interface SessionState {
  status: ConnectionStatus;
  downReason?: DownReason | null;
  qrcode?: string;
  /** Once it is known. */
  number?: string;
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
  administering(actor, async () => {
    const connection = await connectionService.find(actor, id);
    assertManages(actor, connection);
    // For an official connection, starting again is the check of its credentials.
    if (connection.status === 'CONNECTED' && connection.channel === 'baileys' && !reset.dropKeys)
      return connectionService.present(actor, connection);
    await resetLease(id, reset);
    return connectionService.present(actor, await storeState(actor, id, stateOf(connection)));
  });

async function storeState(actor: Actor, id: number, state: SessionState): Promise<Connection> {
  const before = await Connection.findByPk(id, { attributes: ['status'] });
  const isAsWanted = state.status === 'CONNECTED' || state.downReason === 'signedOut';
  const outage = isAsWanted ? { downSince: null } : before?.status === 'CONNECTED' && { downSince: now() };
  await Connection.update(
    { downReason: null, qrcode: '', ...state, ...outage, updatedAt: now() },
    { where: { id }, silent: true },
  );
  const connection = await connectionService.announce(actor, id);
  connectionService.tell(connection, (audience, session) =>
    publish('whatsappSession', audience, { action: 'update', session }),
  );
  if (connection.status !== before?.status) await connectionStatusChanged.run(connection);
  return connection;
}
