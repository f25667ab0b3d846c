import type { PasswordReset } from '@balcao/contracts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { recordAuditEntry, recordSignIn } from '../audit/index.ts';
import { generatePassword, hashPassword, User } from '../users/index.ts';
import { digestOfCode } from './resetCodes.ts';
import { clearTwoStep } from './twoStep.ts';

const TRIES = 5;

/** It signs nobody in, so it is no way round the second step. */
export async function resetPassword(
  { email, code, password }: PasswordReset,
  ipAddress?: string,
): Promise<void> {
  const user = await User.findOne({ where: { email, active: true } });
  const [attempt] = await query<{ isRight: boolean }>(sql`
    UPDATE password_resets SET tries = tries + 1
    WHERE user_id = ${user?.id} AND tries < ${TRIES} AND expires_at > ${now()}
    RETURNING code_digest = ${user && digestOfCode(user, code)} AS is_right`);
  await transaction(async () => {
    if (!user || !attempt?.isRight || !(await replacePassword(user, password)))
      throw new AppError('ERR_INVALID_RESET_CODE', { field: 'code' });
    await recordSignIn(user, 'passwordReset.reset', ipAddress);
  });
}

/** For whoever runs the server. Gives nothing for an unknown address. */
export const resetPasswordByCommand = (email: string, { dropTwoStep }: { dropTwoStep: boolean }) =>
  transaction(async () => {
    const user = await User.findOne({ where: { email: email.trim().toLowerCase() } });
    if (!user) return undefined;
    const password = generatePassword();
    await replacePassword(user, password);
    if (dropTwoStep) await clearTwoStep(user);
    await recordAuditEntry(systemOf(user), {
      kind: 'change',
      action: 'command.resetPassword',
      subject: user.name,
    });
    return { user, password };
  });

/** Ends every session. False if the password has changed since the user was read. */
async function replacePassword({ id, companyId, passwordHash }: User, password: string): Promise<boolean> {
  const [changed] = await User.update(
    { passwordHash: await hashPassword(password) },
    { where: { id, passwordHash } },
  );
  if (changed === 0) return false;
  await query(sql`DELETE FROM sessions WHERE user_id = ${id}`);
  signal('accessChanged', { companyId, userId: id });
  return true;
}
