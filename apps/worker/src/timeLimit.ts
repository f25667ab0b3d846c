import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for work that may hang, such as closing a dead connection, but no longer than this. */
export async function waitAtMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => {}), sleep(milliseconds, undefined, { ref: false })]);
}
