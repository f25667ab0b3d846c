import { permissionsOf, RESOURCE_PAGE_SIZE, tasks, type TaskDraft, type TaskQuery } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertRoomIn, defineResource, narrowed } from '../../accounts/crud/index.ts';
import { readCompanyTime } from '../../accounts/settings/index.ts';
import { User, userService } from '../../accounts/users/index.ts';
import { Contact, findContact } from '../../contacts/records/index.ts';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { allOf, contains, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, dropJobs, scheduleJob } from '../../infra/jobs/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { notify } from '../notifications/index.ts';
import { Task } from './Task.ts';

const MOST_UNDONE = 2000;

const include = [{ model: User, as: 'user' }, { model: User, as: 'author' }, Contact];

export const taskService = defineResource({
  contract: tasks,
  model: Task,
  notFound: 'ERR_NO_TASK_FOUND',
  include,
  searchIn: ['title'],
  order: sql`due_at`,
  views: (task) => [
    {
      rooms: [
        ...[task.userId, task.authorId ?? task.userId].map(room.user),
        ...(task.contactId === null ? [] : [room.contactTasks]),
      ],
      record: { ...narrowed(tasks.record, task), isDone: task.doneAt !== null },
    },
  ],

  async save(actor, task, { dueAt, isDone, clientId, ...changes }) {
    const { companyId } = actor;
    if (task.isNewRecord) task.set({ userId: actor.userId, authorId: actor.userId, clientId });
    else assertMayChange(actor, task);
    const formerOwnerId = task.userId;
    task.set(changes);
    if (dueAt !== undefined) task.dueAt = dueAt === null ? null : await readCompanyTime(actor, dueAt);
    if (isDone !== undefined) task.doneAt = isDone ? (task.doneAt ?? now()) : null;
    if (task.contactId && task.changed('contactId')) {
      authorize(actor, 'contacts.read');
      await findContact(actor, task.contactId);
    }
    if (task.changed('userId')) await assertCanOwn(actor, task.userId);
    // Whoever passes it on goes on following it.
    if (task.userId !== formerOwnerId) task.authorId = actor.userId;
    const isRescheduled = task.changed('dueAt');
    const before = task.isNewRecord ? [] : [room.user(formerOwnerId), room.contactTasks];
    const mayBeHidden = task.changed('userId') || task.changed('contactId');
    await task.save();

    if (mayBeHidden) publish('task', { companyId, rooms: before }, { action: 'delete', taskId: task.id });
    if (task.userId !== formerOwnerId)
      await notify(actor, [task.userId], { kind: 'taskGiven', taskId: task.id });
    if (isRescheduled) await scheduleReminder(task);
  },

  async remove(actor, task) {
    assertMayChange(actor, task);
    await task.destroy();
  },
});

function assertMayChange(actor: UserActor, { userId, authorId }: Task): void {
  if (actor.userId !== userId && actor.userId !== authorId) authorize(actor, 'supervision.read');
}

async function assertCanOwn(actor: UserActor, userId: number): Promise<void> {
  const owner = await userService.find(actor, userId);
  if (!owner.active || !permissionsOf(owner).includes('tasks.manage'))
    throw new AppError('ERR_OWNER_HAS_NO_TASKS', { field: 'userId' });
  await assertRoomForTask(userId);
}

export const assertRoomForTask = (userId: number): Promise<void> =>
  assertRoomIn('tasks', sql`user_id = ${userId} AND done_at IS NULL`, MOST_UNDONE);

export const createTask = (actor: UserActor, draft: TaskDraft) =>
  withCompanyLock(actor, async () => {
    const earlier =
      draft.clientId && (await Task.findOne({ where: { authorId: actor.userId, clientId: draft.clientId } }));
    return earlier ? taskService.show(actor, earlier.id) : taskService.create(actor, draft);
  });

export async function listTasks(
  actor: UserActor,
  { isDone, whose, contactId, searchParam, pageNumber }: TaskQuery,
) {
  if (contactId) authorize(actor, 'contacts.read');
  const own =
    whose === 'mine'
      ? sql`user_id = ${actor.userId}`
      : sql`author_id = ${actor.userId} AND user_id <> author_id`;
  const matching = sql`FROM tasks WHERE ${allOf(
    contactId ? sql`contact_id = ${(await findContact(actor, contactId)).id}` : own,
    isDone ? sql`done_at IS NOT NULL` : sql`done_at IS NULL`,
    !!searchParam && contains(sql`title`, searchParam),
  )}`;
  const skipped = (pageNumber - 1) * RESOURCE_PAGE_SIZE;
  const { ids, count } = await queryOne<{ ids: number[]; count: number }>(sql`
    SELECT ARRAY(SELECT id ${matching} ORDER BY done_at DESC, due_at, id DESC LIMIT ${RESOURCE_PAGE_SIZE} OFFSET ${skipped}) AS ids,
      (SELECT count(*) ${matching})`);
  const rows = await Task.findAll({ where: { id: ids }, include });
  const inOrder = rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return {
    tasks: inOrder.map((task) => taskService.present(actor, task)),
    count,
    hasMore: skipped + RESOURCE_PAGE_SIZE < count,
  };
}

export async function scheduleReminder(task: Task): Promise<void> {
  await dropJobs(task, remindOfTask, { taskId: task.id });
  if (task.dueAt && task.dueAt > now())
    await scheduleJob(task, remindOfTask, { taskId: task.id }, task.dueAt);
}

export const remindOfTask = defineJob<{ taskId: number }>({
  kind: 'oneOff',
  name: 'remindOfTask',
  async run(actor, { taskId }) {
    const task = await Task.findByPk(taskId);
    if (task?.dueAt && task.dueAt <= now() && !task.doneAt)
      await notify(actor, [task.userId], { kind: 'taskDue', taskId });
  },
});
