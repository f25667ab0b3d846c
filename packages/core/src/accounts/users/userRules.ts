import { can } from '@balcao/contracts';
import { Op } from 'sequelize';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { User } from './User.ts';

const RIGHTS = ['profile', 'allTicket', 'active', 'super'] as const;

export const areRightsChanged = (user: User): boolean => RIGHTS.some((field) => user.changed(field));

/** Forms send every field back, so only a value that differs counts as a change. */
export function assertMayChange(actor: UserActor, user: User, areQueuesChanged: boolean): void {
  const isAdministrative = areRightsChanged(user) || user.changed('connectionId') || areQueuesChanged;
  if (isAdministrative && !can(actor, 'users:manage')) throw new AppError('ERR_NO_PERMISSION');
  assertMayTouch(actor, user);
}

/** An admin who could set a super's password would be a super too. */
export function assertMayTouch(actor: UserActor, user: User): void {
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
  if ((await User.count({ where: { companyId, profile: 'admin', active: true } })) === 0) {
    throw new AppError('ERR_LAST_ADMIN');
  }
  if (wasSuper && (await User.count({ where: { super: true, active: true } })) === 0) {
    throw new AppError('ERR_LAST_SUPER');
  }
}
