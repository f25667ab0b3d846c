import type { Actor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import { recordSignIn } from '../audit/index.ts';
import { signInAs, verifySecondStep, type Device } from '../auth/index.ts';
import { companyWithHandle } from '../branding/index.ts';
import { User, userService } from '../users/index.ts';
import { readPolicy } from './policy.ts';
import { askProvider, readAnswer, type Challenge, type Provider, type ProviderAccount } from './provider.ts';

export const ATTEMPT_LIFE = 10 * MINUTE;

/** A sign-in under way. It is kept sealed in the browser that began it. */
interface Attempt extends Challenge {
  purpose: 'single sign-on';
  companyId: number;
  expiresAt: number;
  /** Set once the provider has vouched for them, while their own second step is awaited. */
  userId?: number;
}

const sealAttempt = (attempt: Attempt) => seal(JSON.stringify(attempt)).toString('base64url');

function openAttempt(sealed: string): Attempt {
  try {
    const attempt = JSON.parse(unseal(Buffer.from(sealed, 'base64url')).toString()) as Partial<Attempt>;
    if (attempt.purpose === 'single sign-on' && Number(attempt.expiresAt) > now().getTime())
      return attempt as Attempt;
  } catch {
    // No cookie, or one that was altered.
  }
  throw new AppError('ERR_SINGLE_SIGN_ON_STALE');
}

async function providerOf(companyId: number | null) {
  const provider = await readPolicy(companyId);
  if (companyId === null || !provider.issuer) throw new AppError('ERR_SINGLE_SIGN_ON_NOT_SET');
  return { ...provider, companyId };
}

export async function startSingleSignOn(
  handle: string,
  redirectUri: string,
): Promise<{ url: string; attempt: string }> {
  const provider = await providerOf(await companyWithHandle(handle));
  const { url, challenge } = await askProvider(provider, redirectUri);
  const expiresAt = fromNow(ATTEMPT_LIFE).getTime();
  return {
    url,
    attempt: sealAttempt({
      ...challenge,
      purpose: 'single sign-on',
      companyId: provider.companyId,
      expiresAt,
    }),
  };
}

/** Gives the session or, to one who has a second step of their own, the attempt with which to bring its code. */
export async function finishSingleSignOn(
  sealed: string,
  { answer, code }: { answer: string; code?: string },
  device: Device,
) {
  const attempt = openAttempt(sealed);
  const provider = await providerOf(attempt.companyId);
  const userId = attempt.userId ?? (await userIdOf(provider, await readAnswer(provider, attempt, answer)));
  const user = await userService.find(provider, userId);
  if (user.hasTwoStep && !code) return { attempt: sealAttempt({ ...attempt, userId }) };
  await verifySecondStep(user, code);
  return transaction(async () => {
    await recordSignIn(user, 'singleSignOn.finish', device.ipAddress);
    return signInAs(user, device, { byProvider: true });
  });
}

/** The first sign-in links by a verified e-mail, and only within the company. Later ones go by the link. */
const userIdOf = (
  { companyId, issuer }: Provider & Actor,
  { subject, email, isEmailVerified }: ProviderAccount,
) =>
  transaction(async () => {
    const [link] = await query<{ userId: number }>(
      sql`SELECT user_id FROM provider_accounts WHERE company_id = ${companyId} AND issuer = ${issuer} AND subject = ${subject}`,
    );
    if (link) return link.userId;
    if (!isEmailVerified || !email) throw new AppError('ERR_EMAIL_NOT_VERIFIED');
    const user = await User.findOne({ where: { companyId, email } });
    if (!user) throw new AppError('ERR_NO_ACCOUNT_FOR_EMAIL', { values: { email } });
    const added = await query(sql`
      INSERT INTO provider_accounts VALUES (${companyId}, ${user.id}, ${issuer}, ${subject}) ON CONFLICT (user_id) DO NOTHING RETURNING user_id`);
    if (added.length === 0) throw new AppError('ERR_LINKED_TO_ANOTHER');
    return user.id;
  });
