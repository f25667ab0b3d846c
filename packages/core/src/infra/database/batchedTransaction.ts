import { withBatchCache } from './batchCache.ts';
import { isDatabaseDown } from './connect.ts';
import { openConnection, transaction } from './transaction.ts';

const MOST_TOGETHER = 25;

interface Task {
  order: string;
  work(): Promise<unknown>;
  outcome: PromiseWithResolvers<unknown>;
}

const waitingByKey = new Map<string, Task[]>();

/**
 * Like `transaction`, but work that comes while its `key` is busy waits, and then commits together. A flood
 * thus gets cheaper as it grows, and takes one connection. Tasks run sorted by `order`, so that two batches
 * lock rows in the same order.
 */
export function batchedTransaction<Result>(
  key: string,
  order: string,
  work: () => Promise<Result>,
): Promise<Result> {
  // Others' work must not come to share the caller's own transaction.
  if (openConnection()) return work();
  const task = { order, work, outcome: Promise.withResolvers<unknown>() };
  const waiting = waitingByKey.get(key);
  if (waiting) waiting.push(task);
  else void serve(key, [task]);
  return task.outcome.promise as Promise<Result>;
}

async function serve(key: string, waiting: Task[]): Promise<void> {
  waitingByKey.set(key, waiting);
  while (waiting.length > 0)
    await commit(waiting.splice(0, MOST_TOGETHER).toSorted((a, b) => a.order.localeCompare(b.order)));
  waitingByKey.delete(key);
}

async function commit(tasks: Task[]): Promise<void> {
  try {
    const results = await transaction(() =>
      withBatchCache(async () => {
        const done = [];
        for (const { work } of tasks) done.push(await work());
        return done;
      }),
    );
    for (const [index, { outcome }] of tasks.entries()) outcome.resolve(results[index]);
  } catch (error) {
    // With the database gone the commit may have held, and doing the work again could double it.
    if (tasks.length === 1 || isDatabaseDown(error)) for (const { outcome } of tasks) outcome.reject(error);
    else for (const task of tasks) await commit([task]);
  }
}
