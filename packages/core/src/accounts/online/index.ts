import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';

/** After this long without a heartbeat a socket no longer counts: its tab is frozen, or its API was killed. */
const SILENCE = 5 * MINUTE;

/** Whether the user has an open socket that is not silent. */
export const isOnline = (userId: Sql): Sql =>
  sql`EXISTS (SELECT FROM user_sockets WHERE user_id = ${userId} AND seen_at > ${fromNow(-SILENCE)})`;

const announce = (companyId: number) =>
  publish('online', { companyId, rooms: [room.holders('supervision.read')] }, { action: 'update' });

export async function markSocketAlive({ companyId, userId }: UserActor, socketId: string): Promise<void> {
  const [before] = await query<{ wasOnline: boolean }>(sql`
    INSERT INTO user_sockets (id, company_id, user_id, seen_at)
    SELECT ${socketId}, company_id, id, ${now()} FROM users WHERE company_id = ${companyId} AND id = ${userId}
    ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at RETURNING ${isOnline(sql`${userId}`)} AS was_online`);
  if (!before?.wasOnline) announce(companyId);
}

/** Also forgets the user's sockets whose closing nobody saw. */
export async function markSocketClosed({ companyId, userId }: UserActor, socketId: string): Promise<void> {
  await query(
    sql`DELETE FROM user_sockets WHERE user_id = ${userId} AND (id = ${socketId} OR seen_at <= ${fromNow(-SILENCE)})`,
  );
  announce(companyId);
}
