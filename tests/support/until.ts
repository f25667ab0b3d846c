import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `read` gives something truthy, and gives that. */
export async function until(read, { timeout = 45_000, interval = 25 } = {}) {
  const deadline = performance.now() + timeout;
  for (;;) {
    const start = performance.now();
    const result = await read();
    if (result) return result;
    if (performance.now() > deadline) throw new Error(`Waited ${timeout} ms in vain for ${read}`);
    // Asking shares a process with what is awaited, and must not take most of it.
    await sleep(Math.max(interval, Math.min(3 * (performance.now() - start), 100)));
  }
}
