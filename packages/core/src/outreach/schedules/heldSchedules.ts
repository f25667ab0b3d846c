import { raiseAlert } from '../../accounts/alerts/index.ts';
import type { User } from '../../accounts/users/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { forChange } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { arm, takeBack } from './changeSchedule.ts';
import { announce, lockSchedule } from './findSchedules.ts';
import { Schedule } from './Schedule.ts';

/** Nothing more leaves in the name of somebody who is disabled or deleted. */
export async function holdSchedulesOf({ user }: { user: User }): Promise<void> {
  const where = { companyId: user.companyId, userId: user.id, status: ['PENDENTE', 'AGENDADA'] };
  const schedules = await Schedule.findAll({ where, order: ['id'], ...forChange });
  for (const schedule of schedules)
    if (await takeBack(schedule))
      await announce(await schedule.update({ status: 'PENDENTE', heldFor: 'author' }));
  if (schedules.some(({ heldFor }) => heldFor)) await raiseAlert('workHeld', { companyId: user.companyId });
}

/** One whose time has passed leaves now, and one whose author is gone becomes the admin's. */
export async function releaseSchedule(actor: UserActor, id: number): Promise<void> {
  const schedule = await lockSchedule(actor, id);
  if (schedule.heldFor === 'author') schedule.userId = actor.userId;
  if (schedule.sendAt < now()) schedule.sendAt = now();
  await announce(await arm(schedule.set({ heldFor: null })));
}

/** It stays on the calendar, with its text. */
export async function discardSchedule(actor: UserActor, id: number): Promise<void> {
  const schedule = await lockSchedule(actor, id);
  await announce(await schedule.update({ heldFor: null, status: 'ERRO', failure: 'ERR_HELD_DISCARDED' }));
}
