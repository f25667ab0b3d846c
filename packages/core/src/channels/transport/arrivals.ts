import type { ChannelName } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { amongIds, amongTexts, prepared, query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { backOff, DAY, fromNow, HOUR, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import type { NewArrival } from './channelStore.ts';

/** The durable record of something that a channel received. */
export interface Arrival {
  id: number;
  channel: ChannelName;
  payload: Buffer;
  receivedAt: Date;
  failures: number;
}

/** Until both have passed, a failing arrival keeps its place, and its conversation waits for it. */
const IN_PLACE = { time: MINUTE, failures: 5 };

/** For a channel that delivers to the API, whoever holds the connection. */
export async function addArrivals(
  connectionId: number,
  channel: ChannelName,
  arrivals: NewArrival[],
): Promise<void> {
  await query(sql`
    INSERT INTO arrivals (connection_id, channel, digest, payload, received_at, due_at)
    SELECT ${connectionId}, ${channel}, digest, payload, ${now()}, '-infinity' FROM unnest(
      ${arrivals.map(({ digest }) => digest)}::text[],
      ${arrivals.map(({ payload }) => seal(payload))}::bytea[]
    ) AS arrival (digest, payload)
    ON CONFLICT DO NOTHING`);
  signal('arrivalsDue', { connectionId });
}

export async function dueArrivals(connectionId: number, limit: number): Promise<Arrival[]> {
  const arrivals = await query<Arrival>(
    prepared(sql`
    SELECT id, channel, payload, received_at, failures FROM arrivals
    WHERE connection_id = ${connectionId} AND due_at <= ${now()} ORDER BY id LIMIT ${limit}`),
  );
  return arrivals.map((arrival) => ({ ...arrival, payload: unseal(arrival.payload) }));
}

/** With `awaitedChannelId`, they sleep until that message comes. */
export async function settleArrivals(arrivals: Arrival[], awaitedChannelId?: string): Promise<void> {
  await query(
    prepared(sql`
      UPDATE arrivals SET due_at = NULL, awaited_channel_id = ${awaitedChannelId}
      WHERE id ${amongIds(arrivals.map(({ id }) => id))}`),
  );
}

/** For one that cannot be judged yet. It has not failed, and holds up nothing behind it. */
export async function deferArrival({ id }: Arrival): Promise<void> {
  await query(sql`UPDATE arrivals SET due_at = ${fromNow(SECOND)} WHERE id = ${id}`);
}

export async function wakeArrivalsAwaiting(connectionId: number, channelIds: string[]): Promise<void> {
  const woken = await query(
    prepared(sql`
    UPDATE arrivals SET due_at = '-infinity', awaited_channel_id = NULL
    WHERE connection_id = ${connectionId} AND awaited_channel_id ${amongTexts(channelIds)} RETURNING id`),
  );
  if (woken.length > 0) signal('arrivalsDue', { connectionId });
}

/** Never gives up: what this version cannot store, a later one may. */
export async function postponeArrival({ id, receivedAt, failures }: Arrival): Promise<void> {
  const keepsPlace = failures < IN_PLACE.failures || receivedAt > fromNow(-IN_PLACE.time);
  const dueAt = keepsPlace ? now() : fromNow(backOff(failures, HOUR));
  await query(sql`UPDATE arrivals SET failures = failures + 1, due_at = ${dueAt} WHERE id = ${id}`);
}

/** An arrival does not say whose it is, so erasing one contact takes all. Their messages are stored by now. */
export async function deleteHandledArrivals({ companyId }: Actor): Promise<void> {
  await query(sql`
    DELETE FROM arrivals USING connections
    WHERE connections.id = connection_id AND company_id = ${companyId} AND due_at IS NULL AND awaited_channel_id IS NULL`);
}

/** A handled arrival stays a week, to answer a redelivery that can no longer be decrypted. */
export const pruneArrivals = defineJob({
  kind: 'recurring',
  name: 'pruneArrivals',
  every: HOUR,
  async run() {
    await query(sql`DELETE FROM arrivals WHERE due_at IS NULL AND received_at < ${fromNow(-7 * DAY)}`);
  },
});
