import { randomBytes } from 'node:crypto';
import type { UserActor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { publish, room, signal } from '../../infra/realtime/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { readSettings } from '../settings/index.ts';
import type { User } from '../users/index.ts';

export type Device = 'desktop' | 'phone';

/** Counted from the last refresh. */
export const SESSION_LIFE = 7 * DAY;

const digestOf = (refreshToken: string) => digest('refresh token', refreshToken);

export async function openSession(
  user: User,
  device: Device,
): Promise<{ sessionId: string; refreshToken: string }> {
  if ((await readSettings(user)).singleSession === 'enabled') await replaceSessions(user, device);
  const refreshToken = randomBytes(32).toString('base64url');
  const { id } = await queryOne<{ id: string }>(sql`
    INSERT INTO sessions (company_id, user_id, device, refresh_digest, expires_at)
    VALUES (${user.companyId}, ${user.id}, ${device}, ${digestOf(refreshToken)}, ${fromNow(SESSION_LIFE)})
    RETURNING id`);
  return { sessionId: id, refreshToken };
}

/** The token stays the same, so that tabs which refresh together cannot sign each other out. */
export async function prolongSession(refreshToken: string): Promise<string> {
  const [session] = await query<{ id: string }>(sql`
    UPDATE sessions SET expires_at = ${fromNow(SESSION_LIFE)}
    WHERE refresh_digest = ${digestOf(refreshToken)} AND expires_at > ${now()} RETURNING id`);
  // 401, not the 403 of an expired access token: refreshing again would not help.
  if (!session) throw new AppError('ERR_SESSION_EXPIRED', { status: 401 });
  return session.id;
}

export async function sessionIdOfCookie(refreshToken: string): Promise<string> {
  const [session] = await query<{ id: string }>(
    sql`SELECT id FROM sessions WHERE refresh_digest = ${digestOf(refreshToken)}`,
  );
  if (!session) throw new AppError('ERR_NOT_SIGNED_IN');
  return session.id;
}

export async function signOut({ companyId, userId, sessionId }: UserActor): Promise<void> {
  await query(sql`DELETE FROM sessions WHERE id = ${sessionId}`);
  signal('accessChanged', { companyId, userId });
}

/** Ends every session of the user but the one that asks. */
export async function endOtherSessions({ actor, user }: { actor: UserActor; user: User }): Promise<void> {
  await query(sql`DELETE FROM sessions WHERE user_id = ${user.id} AND id <> ${actor.sessionId}`);
  signal('accessChanged', { companyId: user.companyId, userId: user.id });
}

/** The rows stay, so that a browser that was asleep still learns why it was signed out. */
async function replaceSessions(user: User, device: Device): Promise<void> {
  const { companyId } = user;
  const replaced = await query<{ id: string }>(sql`
    UPDATE sessions SET replaced = true WHERE user_id = ${user.id} AND device = ${device} AND NOT replaced RETURNING id`);
  if (replaced.length === 0) return;
  publish(
    'auth',
    { companyId, rooms: replaced.map(({ id }) => room.session(id)) },
    { action: 'update', user },
  );
  signal('accessChanged', { companyId, userId: user.id });
}

export const pruneSessions = defineJob({
  kind: 'recurring',
  name: 'pruneSessions',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM sessions WHERE expires_at < ${now()}`);
  },
});
