import { randomBytes, randomInt } from 'node:crypto';
import { fillText, type Language, type PasswordReset, type Translated } from '@balcao/contracts';
import { query, sql, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { signal } from '../live/index.ts';
import { assertMailSet, sendMail } from '../mail/index.ts';
import { fromNow, HOUR, MINUTE, now } from '../runtime/index.ts';
import { digest } from '../secrets/index.ts';
import { hashPassword, User } from '../users/index.ts';
import { forgetTwoStep } from './twoStep.ts';

const LIFE_IN_MINUTES = 30;
const TRIES = 5;
const CODES_AN_HOUR = 5;
const CODE_DIGITS = 8;

const SUBJECT: Translated = {
  pt: 'Seu código para redefinir a senha do Balcão',
  en: 'Your code to reset your Balcão password',
  es: 'Tu código para restablecer la contraseña de Balcão',
};
const TEXT: Translated = {
  pt: 'Olá, {name}.\n\nSeu código é {code}. Ele vale por {minutes} minutos.\n\nSe você não o pediu, ignore esta mensagem: sua senha continua a mesma.',
  en: 'Hello, {name}.\n\nYour code is {code}. It is good for {minutes} minutes.\n\nIf you did not ask for it, ignore this message: your password stays the same.',
  es: 'Hola, {name}.\n\nTu código es {code}. Vale por {minutes} minutos.\n\nSi no lo pediste, ignora este mensaje: tu contraseña sigue igual.',
};

/** A code dies when the password or the address changes, and so with its own use. */
const digestOf = ({ email, passwordHash }: User, code: string) =>
  digest('reset code', `${email} ${passwordHash} ${code.replace(/\s/g, '')}`);

/** Sent while the caller waits, so that they learn of a mail server that is down. */
export async function mailResetCode(email: string, asked: Language): Promise<void> {
  assertMailSet();
  const user = await User.findOne({ where: { email, active: true } });
  if (!user) throw new AppError('ERR_NO_EMAIL_FOUND', { field: 'email' });
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  const askedAt = await storeCode(user, code);
  const language = user.language ?? asked;
  const text = fillText(TEXT[language], { name: user.name, code, minutes: LIFE_IN_MINUTES });
  await sendMail({ to: email, subject: SUBJECT[language], text }).catch(async (error: unknown) => {
    await query(
      sql`UPDATE password_resets SET asked_at = array_remove(asked_at, ${askedAt}) WHERE user_id = ${user.id}`,
    );
    throw error;
  });
}

async function storeCode(user: User, code: string): Promise<Date> {
  const askedAt = now();
  const recent = sql`ARRAY(SELECT at FROM unnest(password_resets.asked_at) AS at WHERE at > ${fromNow(-HOUR)})`;
  const stored = await query(sql`
    INSERT INTO password_resets (company_id, user_id, code_digest, expires_at, asked_at)
    VALUES (${user.companyId}, ${user.id}, ${digestOf(user, code)}, ${fromNow(LIFE_IN_MINUTES * MINUTE)}, ARRAY[${askedAt}::timestamptz])
    ON CONFLICT (user_id) DO UPDATE
    SET code_digest = excluded.code_digest, tries = 0, expires_at = excluded.expires_at, asked_at = ${recent} || excluded.asked_at
    WHERE cardinality(${recent}) < ${CODES_AN_HOUR} RETURNING user_id`);
  if (stored.length === 0) throw new AppError('ERR_TOO_MANY_RESET_CODES');
  return askedAt;
}

/** It signs nobody in, so it is no way round the second step. */
export async function resetPassword({ email, code, password }: PasswordReset): Promise<void> {
  const user = await User.findOne({ where: { email, active: true } });
  const [attempt] = await query<{ isRight: boolean }>(sql`
    UPDATE password_resets SET tries = tries + 1
    WHERE user_id = ${user?.id} AND tries < ${TRIES} AND expires_at > ${now()}
    RETURNING code_digest = ${user && digestOf(user, code)} AS is_right`);
  if (!user || !attempt?.isRight || !(await replacePassword(user, password)))
    throw new AppError('ERR_INVALID_RESET_CODE', { field: 'code' });
}

/** For whoever runs the server. Gives nothing for an unknown address. */
export async function resetPasswordByCommand(email: string, { dropTwoStep }: { dropTwoStep: boolean }) {
  const user = await User.findOne({ where: { email: email.trim().toLowerCase() } });
  if (!user) return undefined;
  const password = randomBytes(12).toString('base64url');
  await replacePassword(user, password);
  if (dropTwoStep) await forgetTwoStep(user);
  return { user, password };
}

/** Ends every session. False if the password has changed since the user was read. */
async function replacePassword({ id, companyId, passwordHash }: User, password: string): Promise<boolean> {
  const changes = { passwordHash: await hashPassword(password) };
  return transaction(async () => {
    const [changed] = await User.update(changes, { where: { id, passwordHash } });
    if (changed === 0) return false;
    await query(sql`DELETE FROM sessions WHERE user_id = ${id}`);
    signal('accessChanged', { companyId, userId: id });
    return true;
  });
}
