import { api, type TaskQuery } from '@balcao/contracts';
import { z } from 'zod';
import {
  browserStorage,
  call,
  refetch,
  refetchSoon,
  useLiveEvent,
  usePagedList,
} from '../../../client/index.ts';

const tasksKey = ['tasks'];

export const refetchTasks = (): Promise<void> => refetch(tasksKey);

/** Any change may move a task to another list, so they are read again. */
export function useTasks(query: Partial<Pick<TaskQuery, 'isDone' | 'whose' | 'contactId'>>) {
  useLiveEvent('task', () => refetchSoon(tasksKey));
  return usePagedList([...tasksKey, query], async (pageNumber) => {
    const { tasks: rows, hasMore } = await call(api.tasks.list, { query: { ...query, pageNumber } });
    return { rows, hasMore };
  });
}

const keptInBrowser = z.array(z.object({ id: z.string(), text: z.string(), isDone: z.boolean() }));

/** 6.0.0 kept the list in the browser. It goes from there only once the server has all of it. */
export async function moveBrowserTasks(userId: number): Promise<void> {
  const key = `tasks:${userId}`;
  const stored = browserStorage.get(key);
  if (!stored) return;
  for (const { id, text, isDone } of keptInBrowser.parse(JSON.parse(stored)).toReversed())
    await call(api.tasks.create, { body: { title: text.slice(0, 10_000), isDone, clientId: id } });
  browserStorage.set(key, null);
  await refetchTasks();
}
