import { seal, unseal } from '../../infra/secrets/index.ts';
import { underLease, type Lease } from '../transport/index.ts';
import { Connection } from './Connection.ts';

/** A secret as a connection's settings hold it. An empty one stays empty. */
export const sealSecret = (secret: string): string => secret && seal(secret).toString('base64');

export const openSecret = (sealed: string): string =>
  sealed && unseal(Buffer.from(sealed, 'base64')).toString();

/** For its adapter. Changing the settings ends the lease, so these stay true while it runs. */
export const readLeasedConnection = (lease: Lease): Promise<Connection> =>
  underLease(lease, () => Connection.findByPk(lease.connectionId, { rejectOnEmpty: true }));
