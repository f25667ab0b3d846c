import { setTimeout as sleep } from 'node:timers/promises';
import { addMark, liveMarks } from './marks.mjs';

/**
 * Takes a lock that ends with its holder. Each contender leaves its mark before it looks for the others',
 * so two never both find themselves alone.
 * @param {string} folder
 * @param {(holder: number) => void} whileHeld Called at each failed try. Throwing gives up.
 * @returns {Promise<() => void>} Releases the lock.
 */
export async function takeLock(folder, whileHeld) {
  for (;;) {
    const release = addMark(folder, process.pid);
    const holder = liveMarks(folder).find(({ pid }) => pid !== process.pid);
    if (!holder) return release;
    release();
    whileHeld(holder.pid);
    await sleep(100 + Math.random() * 100);
  }
}
