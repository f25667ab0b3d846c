import { useEffect } from 'react';

/** Missing on a page that is not served over HTTPS, where each tab can only speak for itself. */
const locks = navigator.locks as LockManager | undefined;

/** Longer than one tab can lag behind another in hearing an event. */
const CLAIM_MS = 30_000;

const watching = (uuid: string) => `watching:${uuid}`;
let watchedHere: string | undefined;

/** Lets every tab know which ticket this one has on screen. */
export function useAnnounceOpenTicket(uuid: string | undefined): void {
  useEffect(() => {
    if (!uuid) return;
    const { promise: left, resolve: leave } = Promise.withResolvers<void>();
    watchedHere = uuid;
    void locks?.request(watching(uuid), { mode: 'shared' }, () => left);
    return () => {
      watchedHere = undefined;
      leave();
    };
  }, [uuid]);
}

export async function isOpenInSomeTab(uuid: string): Promise<boolean> {
  if (watchedHere === uuid) return true;
  const { held = [] } = (await locks?.query()) ?? {};
  return held.some(({ name }) => name === watching(uuid));
}

/** True for the first tab that asks with this name. */
export const claim = (name: string, milliseconds = CLAIM_MS): Promise<boolean> =>
  new Promise((answer) => {
    if (!locks) return answer(true);
    void locks.request(name, { ifAvailable: true }, async (lock) => {
      answer(Boolean(lock));
      if (lock) await new Promise((release) => setTimeout(release, milliseconds));
    });
  });
