import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { prepareCollections } from './collections.ts';

export function openStore(dataDir?: string) {
  if (dataDir) mkdirSync(dataDir, { recursive: true });
  const database = new DatabaseSync(dataDir ? join(dataDir, 'whatsapp.sqlite') : ':memory:');
  // Enough to survive a killed process, with no wait for the disk on each message.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  let last: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;
  let effects: (() => void)[] = [];

  async function commit<Result>(work: () => Result | Promise<Result>) {
    effects = [];
    database.exec('BEGIN');
    let result: Result;
    try {
      result = await work();
      database.exec('COMMIT');
    } catch (error) {
      database.exec('ROLLBACK');
      throw error;
    }
    for (const effect of effects) effect();
    return result;
  }

  return {
    collection: prepareCollections(database),
    isClosed: () => closing !== undefined,

    /** Runs one at a time, in order. A ratchet step and its message are thus kept or lost together. */
    transaction<Result>(work: () => Result | Promise<Result>) {
      if (closing) return Promise.reject(new Error('The sandbox is closed'));
      const result = last.then(() => commit(work));
      // Sockets get a turn in between, however many calls are waiting.
      last = result.catch(() => {}).then(() => nextTurn());
      return result;
    },

    /** Nobody outside hears of what a crash could still undo. */
    afterCommit(effect: () => void) {
      effects.push(effect);
    },

    close: () => (closing ??= last.then(() => database.close())),
  };
}
