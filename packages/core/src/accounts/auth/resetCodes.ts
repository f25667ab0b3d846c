import { randomInt } from 'node:crypto';
import { fillText, type Language, type Translated } from '@balcao/contracts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { assertMailWorks, isMailSet, sendMail } from '../../infra/mail/index.ts';
import { config, fromNow, HOUR, MINUTE, now } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { readBranding } from '../branding/index.ts';
import { readSettings } from '../settings/index.ts';
import { User } from '../users/index.ts';

const LIFE_IN_MINUTES = 30;
const CODES_AN_HOUR = 5;
const CODE_DIGITS = 8;

const LETTERS = {
  forgotten: {
    subject: {
      pt: 'Seu código para redefinir a senha do {product}',
      en: 'Your code to reset your {product} password',
      es: 'Tu código para restablecer la contraseña de {product}',
    },
    text: {
      pt: 'Olá, {name}.\n\nSeu código é {code}. Ele vale por {minutes} minutos.\n\nSe você não o pediu, ignore esta mensagem: sua senha continua a mesma.',
      en: 'Hello, {name}.\n\nYour code is {code}. It is good for {minutes} minutes.\n\nIf you did not ask for it, ignore this message: your password stays the same.',
      es: 'Hola, {name}.\n\nTu código es {code}. Vale por {minutes} minutos.\n\nSi no lo pediste, ignora este mensaje: tu contraseña sigue igual.',
    },
  },
  welcome: {
    subject: {
      pt: 'Sua conta no {product} está pronta',
      en: 'Your {product} account is ready',
      es: 'Tu cuenta de {product} está lista',
    },
    text: {
      pt: 'Olá, {name}.\n\nFalta só escolher a sua senha. Seu código é {code}, e vale por {minutes} minutos. Depois disso, peça outro em “Esqueci minha senha”.',
      en: 'Hello, {name}.\n\nAll that is left is to choose your password. Your code is {code}, and is good for {minutes} minutes. After that, ask for another on the sign-in page.',
      es: 'Hola, {name}.\n\nSolo falta elegir tu contraseña. Tu código es {code}, y vale por {minutes} minutos. Después, pide otro en la página de inicio de sesión.',
    },
  },
} satisfies Record<string, Record<'subject' | 'text', Translated>>;

/** A code dies when the password or the address changes, and so with its own use. */
export const digestOfCode = ({ email, passwordHash }: User, code: string): string =>
  digest('reset code', `${email} ${passwordHash} ${code.replace(/\s/g, '')}`);

/** Answers alike, and after the same wait for the mail server, whether or not the address has an account. */
export async function askForResetCode(email: string, language: Language): Promise<void> {
  await assertMailWorks();
  const user = await User.findOne({ where: { email, active: true } });
  if (user)
    await scheduleJob(systemOf(user), mailResetCode, { userId: user.id, letter: 'forgotten', language });
}

/** For a user whose password nobody knows. */
export async function welcomeByMail(user: User): Promise<void> {
  if (isMailSet()) await scheduleJob(systemOf(user), mailResetCode, { userId: user.id, letter: 'welcome' });
}

/** The code is made here, so that it is never stored as it is. */
export const mailResetCode = defineJob<{
  userId: number;
  letter: keyof typeof LETTERS;
  language?: Language;
}>({
  kind: 'external',
  name: 'mailResetCode',
  atOnce: 4,
  tries: 10,
  async run(actor, { userId, letter, language: asked }) {
    const user = await User.findOne({ where: { id: userId, active: true } });
    const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
    const askedAt = user && (await storeCode(user, code));
    if (!user || !askedAt) return;
    const language = user.language ?? asked ?? (await readSettings(actor)).botLanguage;
    const { subject, text } = LETTERS[letter];
    const words = fillText(text[language], { name: user.name, code, minutes: LIFE_IN_MINUTES });
    const { name: product } = await readBranding(actor.companyId);
    await sendMail(actor, {
      to: user.email,
      subject: fillText(subject[language], { product }),
      text: words + linkFor(user),
    }).catch(async (error: unknown) => {
      await query(
        sql`UPDATE password_resets SET asked_at = array_remove(asked_at, ${askedAt}) WHERE user_id = ${user.id}`,
      );
      throw error;
    });
  },
});

function linkFor({ email }: User): string {
  const { PUBLIC_URL } = config();
  return PUBLIC_URL ? `\n\n${new URL(`/forgetpsw?email=${encodeURIComponent(email)}`, PUBLIC_URL).href}` : '';
}

/** Gives nothing once the hour's codes are used up. */
async function storeCode(user: User, code: string): Promise<Date | undefined> {
  const askedAt = now();
  const recent = sql`ARRAY(SELECT at FROM unnest(password_resets.asked_at) AS at WHERE at > ${fromNow(-HOUR)})`;
  const stored = await query(sql`
    INSERT INTO password_resets (company_id, user_id, code_digest, expires_at, asked_at)
    VALUES (${user.companyId}, ${user.id}, ${digestOfCode(user, code)}, ${fromNow(LIFE_IN_MINUTES * MINUTE)}, ARRAY[${askedAt}::timestamptz])
    ON CONFLICT (user_id) DO UPDATE
    SET code_digest = excluded.code_digest, tries = 0, expires_at = excluded.expires_at, asked_at = ${recent} || excluded.asked_at
    WHERE cardinality(${recent}) < ${CODES_AN_HOUR} RETURNING user_id`);
  return stored.length > 0 ? askedAt : undefined;
}
