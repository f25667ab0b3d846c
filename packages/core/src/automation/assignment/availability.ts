import { User, userService } from '../../accounts/users/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';

export const setAvailability = (actor: UserActor, availability: { isAway: boolean }) =>
  transaction(async () => {
    await User.update(availability, { where: { id: actor.userId } });
    await userService.announce(actor, actor.userId);
    return availability;
  });
