import { SECOND } from '@balcao/core';
import { loop, type Loop } from './loop.ts';
import { waitAtMost } from './timeLimit.ts';

/** Works on several items side by side. `pick` is told which are under way, and gives the next. */
export function pool<Item>(
  name: string,
  work: (item: Item) => Promise<void>,
  pick: (busy: Item[]) => Item[] | Promise<Item[]>,
): Loop {
  const underWay = new Map<Item, Promise<void>>();
  const picker = loop(name, undefined, async () => {
    for (const item of await pick([...underWay.keys()])) {
      const attempt = work(item).finally(() => underWay.delete(item));
      // After a fault of the database or the lease, the sweep comes back to it rather than a tight loop.
      underWay.set(
        item,
        attempt.then(picker.wake, () => {}),
      );
    }
  });
  return {
    wake: picker.wake,
    async stop() {
      await picker.stop();
      await waitAtMost(2 * SECOND, Promise.all(underWay.values()));
    },
  };
}
