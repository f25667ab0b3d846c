import type { UserActor } from '../../infra/access/index.ts';
import { forChange, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { recordSignIn } from '../audit/index.ts';
import { readBranding } from '../branding/index.ts';
import { showCompany } from '../companies/index.ts';
import { accountOf, passwordMatches, User, userService } from '../users/index.ts';
import { issueAccessToken } from './accessToken.ts';
import { actorOfSession } from './authenticate.ts';
import { openSession, prolongSession, type Device } from './sessions.ts';
import { verifySecondStep } from './twoStep.ts';

interface Credentials {
  email: string;
  password: string;
  code?: string;
}

export async function signIn({ email, password, code }: Credentials, device: Device) {
  const { ipAddress } = device;
  const user = await User.findOne({ where: { email } });
  const isRight = await passwordMatches(password, user?.passwordHash);
  try {
    if (!user || !isRight) throw new AppError('ERR_INVALID_CREDENTIALS');
    await verifySecondStep(user, code);
    return await transaction(async () => {
      await recordSignIn(user, 'auth.login', ipAddress);
      return signInAs(user, device);
    });
  } catch (error) {
    // An address with no account belongs in no company's log.
    if (user && error instanceof AppError && error.code !== 'ERR_TWO_STEP_REQUIRED')
      await recordSignIn(user, 'auth.refused', ipAddress);
    throw error;
  }
}

export const signInAs = (user: User, device: Device, { byProvider = false } = {}) =>
  transaction(async () => {
    // Two logins take turns, and neither outlives a password changed since it was checked.
    const current = await User.findOne({
      where: { id: user.id, passwordHash: user.passwordHash },
      ...forChange,
    });
    if (!current) throw new AppError('ERR_INVALID_CREDENTIALS');
    const { sessionId, refreshToken } = await openSession(current, device, byProvider);
    return { refreshToken, ...(await grantAccess(sessionId)) };
  });

export const refreshAccess = (refreshToken: string, device: Device) =>
  transaction(async () => ({
    refreshToken,
    ...(await grantAccess(await prolongSession(refreshToken, device))),
  }));

export const showSignedInUser = async (actor: UserActor) => ({
  ...accountOf(await userService.find(actor, actor.userId)),
  permissions: [...actor.permissions],
  needsTwoStep: actor.needsTwoStep,
  branding: await readBranding(actor.companyId),
  company: await showCompany(actor, actor.companyId),
});

async function grantAccess(sessionId: string) {
  return {
    token: issueAccessToken(sessionId),
    user: await showSignedInUser(await actorOfSession(sessionId)),
  };
}
