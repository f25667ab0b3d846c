import { useEffect, useState } from 'react';
import { z } from 'zod';
import { browserStorage, randomId, useUser } from '../../../client/index.ts';

const task = z.object({
  id: z.string(),
  text: z.string(),
  isDone: z.boolean(),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type Task = z.output<typeof task>;

function readTasks(key: string): Task[] {
  try {
    return z.array(task).parse(JSON.parse(browserStorage.get(key) ?? '[]'));
  } catch {
    return [];
  }
}

/** The user's to-do list, newest first. It outlives sign-out, and tabs share it. */
export function useTasks() {
  const key = `tasks:${useUser().id}`;
  const [tasks, setTasks] = useState(() => readTasks(key));

  useEffect(() => {
    const follow = (event: StorageEvent) => event.key === key && setTasks(readTasks(key));
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);

  function keep(next: Task[]): void {
    setTasks(next);
    browserStorage.set(key, JSON.stringify(next));
  }

  return {
    tasks,
    add(text: string): void {
      const time = new Date().toISOString();
      keep([{ id: randomId(), text, isDone: false, createdAt: time, updatedAt: time }, ...tasks]);
    },
    change: (id: string, changes: Partial<Task>): void =>
      keep(
        tasks.map((each) =>
          each.id === id ? { ...each, ...changes, updatedAt: new Date().toISOString() } : each,
        ),
      ),
    remove: (id: string): void => keep(tasks.filter((each) => each.id !== id)),
  };
}
