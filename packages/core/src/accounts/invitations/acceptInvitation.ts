import { can, type Acceptance } from '@balcao/contracts';
import { z } from 'zod';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { isSameSecret } from '../../infra/secrets/index.ts';
import { recordSignIn } from '../audit/index.ts';
import { readBranding } from '../branding/index.ts';
import { assertPlanHasRoom, showCompany, withCompanyLock } from '../companies/index.ts';
import { Queue, setQueues } from '../queues/index.ts';
import { hasAtLeast, readMember, Role } from '../roles/index.ts';
import { assertEmailFree, generatePassword, hashPassword, User, userService } from '../users/index.ts';
import { Invitation, invitationTokenOf } from './Invitation.ts';

/** One holds only for as long as its author could still make it. */
async function openInvitation(token: string): Promise<Invitation> {
  const id = /^\d{1,15}(?=\.)/.exec(token)?.[0];
  const invitation = id ? await Invitation.findByPk(id, { include: [Role] }) : null;
  const isGenuine = invitation && isSameSecret(token, invitationTokenOf(invitation));
  const author = isGenuine && (await readMember(invitation, invitation.authorId));
  if (!author || !can(author, 'users.manage') || !hasAtLeast(author, invitation))
    throw new AppError('ERR_NO_INVITATION_FOUND');
  if (invitation.expiresAt <= now())
    throw new AppError('ERR_INVITATION_EXPIRED', { values: { name: author.name } });
  return invitation;
}

export async function readInvitation(token: string) {
  const invitation = await openInvitation(token);
  const { name: companyName } = await showCompany(invitation, invitation.companyId);
  const branding = await readBranding(invitation.companyId);
  return { companyName, email: invitation.email, needsPassword: !branding.isProviderRequired, branding };
}

const signInDetails = z.object({ email: z.string(), password: z.string() });

export async function acceptInvitation(
  { token, name, language, ...given }: Acceptance,
  ipAddress?: string,
): Promise<User> {
  const { email: invited, needsPassword } = await readInvitation(token);
  const { email, password } = parseInput(signInDetails, {
    email: invited ?? given.email,
    password: needsPassword ? given.password : generatePassword(),
  });
  const passwordHash = await hashPassword(password);

  return withCompanyLock(await openInvitation(token), async () => {
    const invitation = await openInvitation(token);
    const { companyId, profile, roleId, storeIds, usesLeft } = invitation;
    await assertPlanHasRoom(invitation, 'users');
    const user = User.build({ companyId, name, email, language, passwordHash, profile, roleId, storeIds });
    await assertEmailFree(user);
    await user.save();
    const remaining = await Queue.findAll({ where: { companyId, id: invitation.queueIds } });
    await setQueues(
      'user',
      user,
      remaining.map(({ id }) => id),
    );
    await (usesLeft > 1 ? invitation.update({ usesLeft: usesLeft - 1 }) : invitation.destroy());
    await recordSignIn(user, 'invitations.accept', ipAddress);
    return userService.announce(user, user.id, 'create');
  });
}
