import { randomInt } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { fromNow, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { digest, seal, unseal } from '../../infra/secrets/index.ts';
import { readBranding } from '../branding/index.ts';
import { assertMayTouch, passwordMatches, userService, type User } from '../users/index.ts';
import { endOtherSessions } from './sessions.ts';

const RECOVERY_CODES = 10;
/** Without the characters that are read for one another. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
/** Whoever has the password may come from many addresses, so guesses are counted for the account too. */
const GUESSES = { most: 5, pause: 5 * MINUTE };

interface Keys {
  sealedSecret: Buffer;
  lastPeriod: number;
  recoveryDigests: string[];
  misses: number;
  lockedUntil: Date | null;
}

const plain = (code: string) => code.toLowerCase().replace(/[\s-]/g, '');
const digestOf = (code: string) => digest('recovery code', plain(code));

export async function beginTwoStep(actor: UserActor, password: string) {
  const user = await withPassword(actor, password);
  const secret = new Secret({ size: 20 });
  // Keys that are in use have had a code spent.
  const stored = await query(sql`
    INSERT INTO two_step_keys (company_id, user_id, sealed_secret) VALUES (${user.companyId}, ${user.id}, ${seal(secret.base32)})
    ON CONFLICT (user_id) DO UPDATE SET sealed_secret = excluded.sealed_secret, misses = 0, locked_until = NULL
    WHERE two_step_keys.last_period = 0 RETURNING user_id`);
  if (stored.length === 0) throw new AppError('ERR_TWO_STEP_ALREADY_ON');
  const issuer = (await readBranding(actor.companyId)).name.replaceAll(':', ' ');
  return { secret: secret.base32, uri: new TOTP({ issuer, label: user.email, secret }).toString() };
}

export const turnOnTwoStep = (actor: UserActor, code: string) =>
  transaction(async () => {
    const user = await userService.find(actor, actor.userId);
    if (user.hasTwoStep) throw new AppError('ERR_TWO_STEP_ALREADY_ON');
    if (!(await spendCode(user, code))) throw new AppError('ERR_WRONG_TWO_STEP_CODE', { field: 'code' });
    await user.update({ hasTwoStep: true });
    await endOtherSessions({ actor, user });
    await userService.announce(actor, user.id);
    return makeRecoveryCodes(user);
  });

export async function renewRecoveryCodes(actor: UserActor, password: string) {
  const user = await withPassword(actor, password);
  if (!user.hasTwoStep) throw new AppError('ERR_TWO_STEP_NOT_BEGUN');
  return makeRecoveryCodes(user);
}

export async function turnOffTwoStep(actor: UserActor, password: string): Promise<void> {
  const user = await withPassword(actor, password);
  const required = await query(
    sql`SELECT FROM sign_in_policies WHERE company_id = ${actor.companyId} AND requirement = 'twoStep'`,
  );
  if (required.length > 0) throw new AppError('ERR_TWO_STEP_ENFORCED');
  await clearTwoStep(user);
}

/** One's own needs the password, so that a tab left open is not enough. */
export async function removeTwoStepOf(actor: UserActor, id: number) {
  const user = await userService.find(actor, id);
  if (id === actor.userId) throw new AppError('ERR_NO_PERMISSION');
  assertMayTouch(actor, user);
  await clearTwoStep(user);
  return userService.show(actor, id);
}

export const clearTwoStep = (user: User): Promise<void> =>
  transaction(async () => {
    await query(sql`DELETE FROM two_step_keys WHERE user_id = ${user.id}`);
    await user.update({ hasTwoStep: false });
    await userService.announce(user, user.id);
    signal('accessChanged', { companyId: user.companyId, userId: user.id });
  });

/** Call it outside a transaction: a miss must be counted although the sign-in fails. */
export async function verifySecondStep(user: User, code: string | undefined): Promise<void> {
  if (!user.hasTwoStep) return;
  if (!code) throw new AppError('ERR_TWO_STEP_REQUIRED');
  if (!(await transaction(() => spendCode(user, code))))
    throw new AppError('ERR_WRONG_TWO_STEP_CODE', { field: 'code', status: 401 });
}

async function spendCode({ id }: User, code: string): Promise<boolean> {
  const [keys] = await query<Keys>(sql`SELECT * FROM two_step_keys WHERE user_id = ${id} FOR UPDATE`);
  if (!keys) throw new AppError('ERR_TWO_STEP_NOT_BEGUN');
  const seconds = Math.ceil((Number(keys.lockedUntil) - now().getTime()) / SECOND);
  if (seconds > 0) throw new AppError('ERR_TOO_MANY_REQUESTS', { values: { seconds } });

  const period = periodOf(keys, code);
  const isRight = period > keys.lastPeriod || keys.recoveryDigests.includes(digestOf(code));
  const misses = isRight ? 0 : keys.misses + 1;
  await query(sql`
    UPDATE two_step_keys SET last_period = greatest(last_period, ${period}), misses = ${misses},
      recovery_digests = array_remove(recovery_digests, ${digestOf(code)}),
      locked_until = ${misses >= GUESSES.most ? fromNow(GUESSES.pause) : null}
    WHERE user_id = ${id}`);
  return isRight;
}

/** The half minute that a code is for, or 0. A phone's clock may be one period off. */
function periodOf({ sealedSecret }: Keys, code: string): number {
  const totp = new TOTP({ secret: unseal(sealedSecret).toString() });
  const timestamp = now().getTime();
  const drift = /^\d{6}$/.test(plain(code))
    ? totp.validate({ token: plain(code), timestamp, window: 1 })
    : null;
  return drift === null ? 0 : totp.counter({ timestamp }) + drift;
}

async function makeRecoveryCodes({ id }: User): Promise<{ recoveryCodes: string[] }> {
  const half = () => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  const recoveryCodes = Array.from({ length: RECOVERY_CODES }, () => `${half()}-${half()}`);
  await query(
    sql`UPDATE two_step_keys SET recovery_digests = ${recoveryCodes.map(digestOf)} WHERE user_id = ${id}`,
  );
  return { recoveryCodes };
}

async function withPassword(actor: UserActor, password: string): Promise<User> {
  const user = await userService.find(actor, actor.userId);
  if (!(await passwordMatches(password, user.passwordHash)))
    throw new AppError('ERR_WRONG_PASSWORD', { field: 'password' });
  return user;
}
