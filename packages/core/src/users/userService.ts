import { can, ownUser, userAsColleague, users } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { connectionService } from '../connections/index.ts';
import { sql } from '../database/index.ts';
import { askToRefetch, room, signal } from '../live/index.ts';
import { hasQueues, inMenuOrder, Queue, setQueues } from '../queues/index.ts';
import { defineResource, narrowed } from '../resources/index.ts';
import { step } from '../runtime/index.ts';
import { hashPassword } from './passwords.ts';
import { User } from './User.ts';
import {
  areRightsChanged,
  assertEmailFree,
  assertMayChange,
  assertMayTouch,
  assertSomeoneInCharge,
} from './userRules.ts';

interface UserChange {
  actor: UserActor;
  user: User;
}

/** The user is being disabled or deleted. */
export const userLeaving = step<UserChange>();
export const beforeUserRemoved = step<User>();
export const passwordChanged = step<UserChange>();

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
  include: [Queue],
  countsAs: 'users',
  searchIn: (actor) => (can(actor, 'users:manage') ? ['name', 'email'] : ['name']),
  order: sql`fold(name)`,

  views: (user) => [
    { rooms: [room.admins, room.user(user.id)], record: accountOf(user) },
    { rooms: [room.everyone], record: narrowed(userAsColleague, accountOf(user)) },
  ],

  async save(actor, user, { password, queueIds, allTicket, whatsappId, ...fields }) {
    const { isNewRecord: isNew, super: wasSuper } = user;
    user.set(fields);
    if (allTicket) user.allTicket = allTicket === 'enabled';
    if (whatsappId !== undefined)
      user.connectionId = whatsappId && (await connectionService.find(actor, whatsappId)).id;
    const areQueuesChanged = queueIds !== undefined && !hasQueues(user, queueIds);
    assertMayChange(actor, user, areQueuesChanged);
    await assertEmailFree(user);
    if (password) user.passwordHash = await hashPassword(password);

    if (!isNew) await followChanges({ actor, user }, areQueuesChanged);
    await user.save();
    if (areQueuesChanged) await setQueues('user', user, queueIds);
    await assertSomeoneInCharge(user.companyId, { wasSuper });
  },

  async remove(actor, user) {
    assertMayTouch(actor, user);
    await userLeaving.run({ actor, user });
    await beforeUserRemoved.run(user);
    await user.destroy();
    await assertSomeoneInCharge(user.companyId, { wasSuper: user.super });
    signal('accessChanged', { companyId: user.companyId, userId: user.id });
  },
});

async function followChanges(change: UserChange, areQueuesChanged: boolean): Promise<void> {
  const { user } = change;
  if (user.changed('active') && !user.active) await userLeaving.run(change);
  if (user.changed('passwordHash')) await passwordChanged.run(change);
  if (user.changed('name')) askToRefetch(user.companyId);
  if (areRightsChanged(user) || areQueuesChanged)
    signal('accessChanged', { companyId: user.companyId, userId: user.id });
}
