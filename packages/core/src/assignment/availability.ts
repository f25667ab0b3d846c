import type { UserActor } from '../access/index.ts';
import { transaction } from '../database/index.ts';
import { User, userService } from '../users/index.ts';

export const setAvailability = (actor: UserActor, availability: { isAway: boolean }) =>
  transaction(async () => {
    await User.update(availability, { where: { id: actor.userId } });
    await userService.announce(actor, actor.userId);
    return availability;
  });
