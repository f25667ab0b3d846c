import type { ChannelName, ConnectionStatus } from '@balcao/contracts';
import { prepared, query, sql, transaction, type Sql } from '../../infra/database/index.ts';
import { signal } from '../../infra/realtime/index.ts';

/** A worker's right to run one connection. It is good for as long as `fence` is the stored one. */
export interface Lease {
  companyId: number;
  connectionId: number;
  channel: ChannelName;
  status: ConnectionStatus;
  fence: number;
  pairing: number;
  suspendedUntil: Date | null;
  historyDays: number;
  /** When it is set, no other may pair. */
  onlyNumber: string | null;
}

export class LeaseLost extends Error {
  constructor() {
    super('This worker no longer holds the connection');
  }
}

/** Takes up to `limit` connections that no live worker holds. */
export async function claimLeases(workerId: number, limit: number): Promise<number> {
  const claimed = await query<{ isTakenOver: boolean }>(sql`
    WITH free AS (
      SELECT connection_id, worker_id IS NOT NULL AS is_taken_over FROM leases
      WHERE worker_id IS NULL OR (worker_id <> ${workerId} AND worker_id NOT IN (SELECT id FROM live_workers))
      ORDER BY connection_id LIMIT ${limit} FOR UPDATE SKIP LOCKED
    )
    UPDATE leases SET worker_id = ${workerId}, fence = fence + 1
    FROM free WHERE leases.connection_id = free.connection_id RETURNING is_taken_over`);
  if (claimed.some(({ isTakenOver }) => isTakenOver)) signal('eventsLost', {});
  return claimed.length;
}

export const leasesOf = (workerId: number): Promise<Lease[]> =>
  query(sql`
    SELECT company_id, connection_id, channel, status, fence, pairing, suspended_until, history_days,
      CASE pairing_started_by WHEN 'member' THEN number END AS only_number
    FROM leases JOIN connections ON id = connection_id WHERE worker_id = ${workerId}`);

export async function releaseLeases(workerId: number): Promise<void> {
  await query(sql`UPDATE leases SET worker_id = NULL, fence = fence + 1 WHERE worker_id = ${workerId}`);
  signal('leasesChanged', {});
}

/** Makes the holder, if any, let go, so that the connection starts afresh from what is stored. */
export async function resetLease(connectionId: number, { dropKeys }: { dropKeys: boolean }): Promise<void> {
  await query(sql`
    INSERT INTO leases (connection_id) VALUES (${connectionId})
    ON CONFLICT (connection_id) DO UPDATE
    SET worker_id = NULL, fence = leases.fence + 1, pairing = leases.pairing + ${Number(dropKeys)}`);
  if (dropKeys) await query(sql`DELETE FROM channel_keys WHERE connection_id = ${connectionId}`);
  signal('leasesChanged', {});
}

export const hasPairing = async (connectionId: number): Promise<boolean> =>
  (await query(sql`SELECT FROM channel_keys WHERE connection_id = ${connectionId} AND type = 'creds'`))
    .length > 0;

/** Whether the keys that this lease ran on were dropped, by a disconnection or with the connection itself. */
export async function wasUnpaired({ connectionId, pairing }: Lease): Promise<boolean> {
  const same = await query(
    sql`SELECT fence FROM leases WHERE connection_id = ${connectionId} AND pairing = ${pairing}`,
  );
  return same.length === 0;
}

/** Gives one row while the lease is good, and keeps it good until the transaction ends. */
export const heldLease = ({ connectionId, fence }: Lease): Sql =>
  sql`SELECT connection_id FROM leases WHERE connection_id = ${connectionId} AND fence = ${fence} FOR SHARE`;

/** A transaction that only the connection's current holder can commit. */
export const underLease = <Result>(lease: Lease, work: () => Promise<Result>): Promise<Result> =>
  transaction(async () => {
    if ((await query(prepared(heldLease(lease)))).length === 0) throw new LeaseLost();
    return work();
  });
