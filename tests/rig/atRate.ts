import { setTimeout as sleep } from 'node:timers/promises';

/** Starts `act` on a fixed beat, however long earlier ones take. Each is told when it was due. */
export async function atRate({ perSecond, count }, act) {
  const start = performance.now();
  const acts = [];
  for (let index = 0; index < count; index++) {
    const due = start + (index * 1000) / perSecond;
    const wait = due - performance.now();
    if (wait > 0) await sleep(wait);
    const acting = Promise.try(act, index, due);
    // A failure is thrown at the end.
    acting.catch(() => {});
    acts.push(acting);
  }
  return Promise.all(acts);
}
