import { amongTexts, prepared, query, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import { heldLease, LeaseLost, type Lease } from './leases.ts';

export interface KeyChange {
  type: string;
  id: string;
  /** `null` deletes the key. */
  value: string | null;
}

export interface NewArrival {
  /** Recognises a redelivery. */
  digest: string;
  payload: Buffer;
}

export async function readChannelKeys(
  { connectionId }: Lease,
  type: string,
  ids: string[],
): Promise<Map<string, string>> {
  const rows = await query<{ id: string; sealedValue: Buffer }>(
    prepared(sql`
    SELECT id, sealed_value FROM channel_keys
    WHERE connection_id = ${connectionId} AND type = ${type} AND id ${amongTexts(ids)}`),
  );
  return new Map(rows.map(({ id, sealedValue }) => [id, unseal(sealedValue).toString()]));
}

export async function readArrival({ connectionId }: Lease, digest: string): Promise<Buffer | undefined> {
  const [row] = await query<{ payload: Buffer }>(
    sql`SELECT payload FROM arrivals WHERE connection_id = ${connectionId} AND digest = ${digest}`,
  );
  return row && unseal(row.payload);
}

/**
 * Stores keys and arrivals together, in one statement under the lease: a message is never decrypted
 * without being kept, since its key cannot be used a second time.
 */
export async function writeChannelState(
  lease: Lease,
  keys: KeyChange[],
  arrivals: NewArrival[],
): Promise<void> {
  const held = await query(
    prepared(sql`
    WITH lease AS (${heldLease(lease)}),
    changes AS (
      SELECT connection_id, type, id, sealed_value FROM lease, unnest(
        ${keys.map(({ type }) => type)}::text[],
        ${keys.map(({ id }) => id)}::text[],
        ${keys.map(({ value }) => (value === null ? null : seal(value)))}::bytea[]
      ) AS change (type, id, sealed_value)
    ),
    deleted AS (
      DELETE FROM channel_keys
      WHERE (connection_id, type, id) IN (SELECT connection_id, type, id FROM changes WHERE sealed_value IS NULL)
    ),
    stored AS (
      INSERT INTO channel_keys SELECT * FROM changes WHERE sealed_value IS NOT NULL
      ON CONFLICT (connection_id, type, id) DO UPDATE SET sealed_value = excluded.sealed_value
    ),
    recorded AS (
      INSERT INTO arrivals (connection_id, channel, digest, payload, received_at, due_at)
      SELECT connection_id, ${lease.channel}, digest, payload, ${now()}, '-infinity' FROM lease, unnest(
        ${arrivals.map(({ digest }) => digest)}::text[],
        ${arrivals.map(({ payload }) => seal(payload))}::bytea[]
      ) AS arrival (digest, payload)
      ON CONFLICT DO NOTHING
    )
    SELECT connection_id FROM lease`),
  );
  if (held.length === 0) throw new LeaseLost();
}
