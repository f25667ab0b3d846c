import { INVITATION_DAYS, type InvitationDraft } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { findOwned, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { scheduleJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { assertPlanHasRoom, withCompanyLock } from '../companies/index.ts';
import { assertRoomIn } from '../crud/index.ts';
import { queueService } from '../queues/index.ts';
import { assertHasAtLeast, hasAtLeast, holds, readMembers, Role } from '../roles/index.ts';
import { chooseRole, newcomerOf, User } from '../users/index.ts';
import { Invitation, pathOfInvitation } from './Invitation.ts';
import { canMailLinks, mailInvitation } from './mailInvitation.ts';

const MOST_INVITATIONS = 500;

const present = (invitation: Invitation) => {
  const { id, email, usesLeft, profile, roleId, queueIds, storeIds, expiresAt } = invitation;
  const standing = {
    path: pathOfInvitation(invitation),
    isMailed: email !== null && canMailLinks(),
    isExpired: expiresAt <= now(),
  };
  return { id, email, usesLeft, profile, roleId, queueIds, storeIds, expiresAt, ...standing };
};

/** A link is as good as the account that it makes, so it is shown only to those who could have made it. */
export async function listInvitations(actor: UserActor) {
  const all = await Invitation.findAll({
    where: { companyId: actor.companyId },
    include: [Role],
    order: [['id', 'DESC']],
  });
  const members = new Map((await readMembers(actor, holds('users.manage'))).map((one) => [one.userId, one]));
  return all
    .filter((invitation) => hasAtLeast(actor, invitation))
    .map((invitation) => {
      // One that its author could no longer make needs renewing too.
      const author = members.get(invitation.authorId);
      return {
        ...present(invitation),
        ...(!(author && hasAtLeast(author, invitation)) && { isExpired: true }),
      };
    });
}

export const invite = (
  actor: UserActor,
  { emails = [], uses = 1, queueIds = [], ...choice }: InvitationDraft,
) =>
  withCompanyLock(actor, async () => {
    const { companyId, userId: authorId } = actor;
    const { role, ...standing } = await chooseRole(actor, newcomerOf(actor), choice);
    for (const id of queueIds) await queueService.find(actor, id);
    assertHasAtLeast(actor, { ...standing, role, queueIds });

    const addresses = [...new Set(emails)];
    const taken = await User.findAll({ where: { email: addresses } });
    if (taken.length > 0)
      throw new AppError('ERR_ALREADY_A_USER', {
        values: { emails: taken.map(({ email }) => email).join(', ') },
        field: 'emails',
      });
    await assertPlanHasRoom(actor, 'users', addresses.length || uses);
    await assertRoomIn('invitations', sql`company_id = ${companyId}`, MOST_INVITATIONS);
    await Invitation.destroy({ where: { companyId, email: addresses } });

    const made = [];
    for (const email of addresses.length > 0 ? addresses : [null]) {
      const invitation = Invitation.build({
        ...standing,
        companyId,
        authorId,
        email,
        queueIds,
        usesLeft: email ? 1 : uses,
      });
      made.push(await send(actor, invitation));
    }
    return made;
  });

export const renewInvitation = (actor: UserActor, id: number) =>
  withCompanyLock(actor, async () => send(actor, await findInvitation(actor, id)));

export const cancelInvitation = (actor: UserActor, id: number): Promise<void> =>
  withCompanyLock(actor, async () => (await findInvitation(actor, id)).destroy());

async function findInvitation(actor: UserActor, id: number): Promise<Invitation> {
  const invitation = await findOwned(
    Invitation,
    { companyId: actor.companyId, id },
    'ERR_NO_INVITATION_FOUND',
    { include: [Role] },
  );
  assertHasAtLeast(actor, invitation);
  return invitation;
}

async function send(actor: UserActor, invitation: Invitation) {
  await invitation.set({ authorId: actor.userId, expiresAt: fromNow(INVITATION_DAYS * DAY) }).save();
  if (invitation.email && canMailLinks()) await scheduleJob(actor, mailInvitation, { id: invitation.id });
  return present(invitation);
}
