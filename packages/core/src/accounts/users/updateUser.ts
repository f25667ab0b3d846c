import type { UserChanges } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { passwordMatches } from './passwords.ts';
import { userService } from './userService.ts';

/** One's own e-mail and password need the current password, so that a tab left open cannot take the account. */
export const updateUser = (actor: UserActor, id: number, { currentPassword, ...changes }: UserChanges) =>
  transaction(async () => {
    const { email, passwordHash } = await userService.find(actor, actor.userId);
    const field = 'currentPassword';
    const isNeeded = id === actor.userId && (Boolean(changes.password) || (changes.email ?? email) !== email);
    if (isNeeded && !currentPassword) throw new AppError('ERR_CURRENT_PASSWORD_REQUIRED', { field });
    // Checked even when it is not needed, since a call that succeeds wipes the count of guesses.
    if (currentPassword && !(await passwordMatches(currentPassword, passwordHash)))
      throw new AppError('ERR_WRONG_PASSWORD', { field });
    return userService.update(actor, id, changes);
  });
