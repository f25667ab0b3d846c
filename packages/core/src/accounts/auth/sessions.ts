import { randomBytes } from 'node:crypto';
import type { OwnSession } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { publish, room, signal } from '../../infra/realtime/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { readSettings } from '../settings/index.ts';
import type { User } from '../users/index.ts';

/** Where a sign-in comes from. */
export interface Device {
  userAgent?: string;
  ipAddress?: string;
}

/** Counted from the last refresh. */
export const SESSION_LIFE = 7 * DAY;

const digestOf = (refreshToken: string) => digest('refresh token', refreshToken);

export async function openSession(
  user: User,
  { userAgent = '', ipAddress = '' }: Device,
  byProvider: boolean,
): Promise<{ sessionId: string; refreshToken: string }> {
  const device = /Mobi|Android|iPad/.test(userAgent) ? 'phone' : 'desktop';
  if ((await readSettings(user)).singleSession === 'enabled') await replaceSessions(user, device);
  const refreshToken = randomBytes(32).toString('base64url');
  const { id } = await queryOne<{ id: string }>(sql`
    INSERT INTO sessions (company_id, user_id, device, refresh_digest, expires_at, by_provider, user_agent, address)
    VALUES (${user.companyId}, ${user.id}, ${device}, ${digestOf(refreshToken)}, ${fromNow(SESSION_LIFE)},
      ${byProvider}, ${userAgent.slice(0, 500)}, ${ipAddress})
    RETURNING id`);
  return { sessionId: id, refreshToken };
}

/** The token stays the same, so that tabs which refresh together cannot sign each other out. */
export async function prolongSession(refreshToken: string, { ipAddress = '' }: Device): Promise<string> {
  const [session] = await query<{ id: string }>(sql`
    UPDATE sessions SET expires_at = ${fromNow(SESSION_LIFE)}, address = ${ipAddress}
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

export async function listSessions({ userId, sessionId }: UserActor) {
  const { default: Bowser } = await import('bowser');
  const sessions = await query<{
    id: string;
    device: OwnSession['device'];
    userAgent: string;
    address: string;
    expiresAt: Date;
  }>(sql`
    SELECT id, device, user_agent, address, expires_at FROM sessions
    WHERE user_id = ${userId} AND NOT replaced AND expires_at > ${now()} ORDER BY id <> ${sessionId}, expires_at DESC LIMIT 100`);
  return sessions.map(({ userAgent, expiresAt, ...session }) => {
    const { browser, os } = Bowser.parse(userAgent || ' ');
    return {
      ...session,
      browser: [browser.name?.trim(), os.name].filter(Boolean).join(', '),
      lastSeenAt: new Date(expiresAt.getTime() - SESSION_LIFE),
      isCurrent: session.id === sessionId,
    };
  });
}

export async function endSession({ companyId, userId }: UserActor, id: string): Promise<void> {
  const ended = await query(sql`DELETE FROM sessions WHERE id = ${id} AND user_id = ${userId} RETURNING id`);
  if (ended.length === 0) throw new AppError('ERR_NO_SESSION_FOUND');
  signal('accessChanged', { companyId, userId });
}

/** Ends every session of the user but the one that asks. */
export async function endOtherSessions({
  actor,
  user,
}: {
  actor: UserActor;
  user: Pick<User, 'id' | 'companyId'>;
}): Promise<void> {
  await query(sql`DELETE FROM sessions WHERE user_id = ${user.id} AND id <> ${actor.sessionId}`);
  signal('accessChanged', { companyId: user.companyId, userId: user.id });
}

/** The rows stay, so that a browser that was asleep still learns why it was signed out. */
async function replaceSessions(user: User, device: OwnSession['device']): Promise<void> {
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
