import { can, type UserChanges } from '@balcao/contracts';
import { Op } from 'sequelize';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { assertOwned } from '../crud/index.ts';
import { assertHasAtLeast, roleService, type Rights } from '../roles/index.ts';
import { User } from './User.ts';

const RIGHTS = ['profile', 'roleId', 'storeIds', 'allTicket', 'active', 'super'] as const;

export const areRightsChanged = (user: User): boolean => RIGHTS.some((field) => user.changed(field));

/** Forms send every field back, so only a value that differs counts as a change. */
export function assertMayChange(actor: UserActor, user: User, areQueuesChanged: boolean): void {
  const isAdministrative = areRightsChanged(user) || user.changed('connectionId') || areQueuesChanged;
  if (isAdministrative && !can(actor, 'users.manage')) throw new AppError('ERR_NO_PERMISSION');
  assertMayTouchSuper(actor, user);
}

/** Whoever can set a user's password, or turn off their second step, has all that they have. */
export function assertMayTouch(actor: UserActor, user: User): void {
  assertMayTouchSuper(actor, user);
  assertHasAtLeast(actor, rightsOf(user));
}

export const rightsOf = ({ profile, role, storeIds, queues, allTicket, isNewRecord }: User): Rights => ({
  profile,
  role,
  storeIds,
  queueIds: isNewRecord ? [] : queues.map(({ id }) => id),
  allTicket,
});

type Choice = Pick<UserChanges, 'profile' | 'roleId' | 'storeIds'>;

/** A role of the company's own takes the profile's place, and another profile the role's. Forms send both back. */
export async function chooseRole(
  actor: UserActor,
  before: Pick<User, 'profile' | 'roleId' | 'storeIds'>,
  { profile = before.profile, roleId = before.roleId, storeIds = before.storeIds }: Choice,
) {
  const keepsRole = roleId !== null && (roleId !== before.roleId || profile === before.profile);
  const role = keepsRole ? await roleService.find(actor, roleId) : null;
  for (const storeId of storeIds) await assertOwned(actor, { storeId });
  return {
    profile: role ? ('user' as const) : profile,
    roleId: role?.id ?? null,
    role,
    storeIds: storeIds.toSorted((a, b) => a - b),
  };
}

/** A newcomer is limited as whoever brings them in is, unless they say otherwise. */
export const newcomerOf = ({ storeLimit }: UserActor) => ({
  profile: 'user' as const,
  roleId: null,
  storeIds: [...(storeLimit?.storeIds ?? [])],
});

function assertMayTouchSuper(actor: UserActor, user: User): void {
  if ((user.super || user.previous('super')) && !actor.super) throw new AppError('ERR_NO_PERMISSION');
}

export async function assertEmailFree({ id, email }: User): Promise<void> {
  if ((await User.count({ where: { email, id: { [Op.not]: id ?? null } } })) > 0) {
    throw new AppError('ERR_DUPLICATED_EMAIL', { field: 'email' });
  }
}

/** Call it after the change, inside its transaction. */
export async function assertAdminRemains(
  companyId: number,
  { wasSuper }: { wasSuper: boolean },
): Promise<void> {
  if (
    (await User.count({
      where: { companyId, profile: 'admin', storeIds: { [Op.eq]: [] }, active: true },
    })) === 0
  ) {
    throw new AppError('ERR_LAST_ADMIN');
  }
  if (wasSuper && (await User.count({ where: { super: true, active: true } })) === 0) {
    throw new AppError('ERR_LAST_SUPER');
  }
}
