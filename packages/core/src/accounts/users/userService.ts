import { can, ownUser, userAsColleague, users } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { askToRefetch, room, signal } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { assertOwned, defineResource, narrowed } from '../crud/index.ts';
import { hasQueues, inMenuOrder, Queue, setQueues } from '../queues/index.ts';
import { assertHasAtLeast, Role } from '../roles/index.ts';
import { mailCredentialsChanged } from './changeNotice.ts';
import { hashPassword } from './passwords.ts';
import { User } from './User.ts';
import {
  areRightsChanged,
  assertAdminRemains,
  assertEmailFree,
  assertMayChange,
  assertMayTouch,
  chooseRole,
  newcomerOf,
  rightsOf,
} from './userRules.ts';

interface UserChange {
  actor: UserActor;
  user: User;
}

/** The user is being disabled or deleted. */
export const beforeUserLeaves = extensionPoint<UserChange>();
export const beforeUserRemoved = extensionPoint<User>();
export const accessRenewed = defineEvent('user.accessRenewed', ({ user }: UserChange) => ({
  userId: user.id,
}));

export const accountOf = (user: User) => ({
  ...narrowed(ownUser, user),
  allTicket: user.allTicket ? ('enabled' as const) : ('desabled' as const),
  whatsappId: user.connectionId,
  queues: inMenuOrder(user.queues),
});

export const userService = defineResource({
  contract: users,
  model: User,
  notFound: 'ERR_NO_USER_FOUND',
  include: [Queue, Role],
  countsAs: 'users',
  searchIn: (actor) => (can(actor, 'users.manage') ? ['name', 'email'] : ['name']),
  order: sql`fold(name)`,

  views: (user) => [
    { rooms: [room.holders('users.manage'), room.user(user.id)], record: accountOf(user) },
    { rooms: [room.everyone], record: narrowed(userAsColleague, accountOf(user)) },
  ],

  async save(
    actor,
    user,
    { password, queueIds, allTicket, whatsappId, profile, roleId, storeIds, ...fields },
  ) {
    const { isNewRecord: isNew, super: wasSuper } = user;
    if (!isNew) assertMayTouch(actor, user);
    const { role, ...standing } = await chooseRole(actor, isNew ? newcomerOf(actor) : user, {
      profile,
      roleId,
      storeIds,
    });
    user.set({ ...fields, ...standing });
    if (allTicket) user.allTicket = allTicket === 'enabled';
    await assertOwned(actor, { whatsappId });
    if (whatsappId !== undefined) user.connectionId = whatsappId;
    const areQueuesChanged = queueIds !== undefined && !hasQueues(user, queueIds);
    assertMayChange(actor, user, areQueuesChanged);
    assertHasAtLeast(actor, { ...rightsOf(user), role, ...(queueIds && { queueIds }) });
    await assertEmailFree(user);
    if (password) user.passwordHash = await hashPassword(password);

    if (!isNew) await followChanges({ actor, user }, areQueuesChanged);
    await user.save();
    if (areQueuesChanged) await setQueues('user', user, queueIds);
    await assertAdminRemains(user.companyId, { wasSuper });
  },

  async remove(actor, user) {
    assertMayTouch(actor, user);
    await beforeUserLeaves.run({ actor, user });
    await beforeUserRemoved.run(user);
    await user.destroy();
    await assertAdminRemains(user.companyId, { wasSuper: user.super });
    signal('accessChanged', { companyId: user.companyId, userId: user.id });
  },
});

async function followChanges(change: UserChange, areQueuesChanged: boolean): Promise<void> {
  const { user } = change;
  if (user.changed('active') && !user.active) await beforeUserLeaves.run(change);
  if (user.changed('passwordHash') || (user.changed('active') && user.active))
    await accessRenewed.emit(change.actor, change);
  await mailCredentialsChanged(change.actor, user);
  // The account may be passing to another person.
  if (user.changed('email')) await query(sql`DELETE FROM provider_accounts WHERE user_id = ${user.id}`);
  if (user.changed('name')) askToRefetch(user.companyId);
  if (areRightsChanged(user) || areQueuesChanged)
    signal('accessChanged', { companyId: user.companyId, userId: user.id });
}
