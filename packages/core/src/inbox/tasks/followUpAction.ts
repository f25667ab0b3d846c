import { can } from '@balcao/contracts';
import { readMember } from '../../accounts/roles/index.ts';
import { readCompanyTime } from '../../accounts/settings/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { Action } from '../tickets/index.ts';
import { Task } from './Task.ts';
import { assertRoomForTask, scheduleReminder, taskService } from './taskService.ts';

/** With no author, it marks the tasks that this action made. */
const CLIENT_ID = 'followUp';

export async function takesTasks(actor: Actor, userId: number | null): Promise<boolean> {
  const member = userId !== null && (await readMember(actor, userId));
  return member ? can(member, 'tasks.manage') : false;
}

async function firstWithTasks(actor: Actor, userIds: (number | null)[]): Promise<number> {
  for (const userId of userIds) if (userId && (await takesTasks(actor, userId))) return userId;
  throw new AppError('ERR_OWNER_HAS_NO_TASKS');
}

export const followUpAction: Action<'task.followUp'> = async (actor, { contactId }, input) => {
  const own = { companyId: actor.companyId, contactId, authorId: null, clientId: CLIENT_ID, doneAt: null };
  const earlier = await Task.findOne({ where: own });
  const { ownerId } = await findContact(actor, contactId);
  const userId = earlier?.userId ?? (await firstWithTasks(actor, [ownerId, input.userId]));
  if (!earlier) await assertRoomForTask(userId);

  const task = earlier ?? Task.build({ ...own, userId });
  await task.set({ title: input.title, dueAt: await readCompanyTime(actor, input.dueAt) }).save();
  await scheduleReminder(task);
  await taskService.announce(actor, task.id, earlier ? 'update' : 'create');
};
