import type { CacheStore } from '@whiskeysockets/baileys';

const MOST_KEPT = 5000;

/** How often each of our messages was sent again at a phone's request. It outlives a link, so that there is an end to it. */
export function createRetryCounters(): CacheStore {
  const counters = new Map<string, unknown>();
  return {
    get: <Value>(key: string) => counters.get(key) as Value | undefined,
    set(key, value) {
      counters.set(key, value);
      if (counters.size > MOST_KEPT) counters.delete(counters.keys().next().value ?? '');
    },
    del: (key) => void counters.delete(key),
    flushAll: () => counters.clear(),
  };
}
