import * as stored from 'idb-keyval';
import { browserStorage } from './browserStorage.ts';

const PREFIX = 'untilSignOut:';

/** Unfinished work, which outlives a reload or an expired session. Start each key with the user's id. */
export const draftStorage = {
  get<Value>(key: string): Value | null {
    try {
      return JSON.parse(browserStorage.get(PREFIX + key) ?? 'null') as Value | null;
    } catch {
      return null;
    }
  },
  set: (key: string, value: unknown): void =>
    browserStorage.set(PREFIX + key, value === null ? null : JSON.stringify(value)),
  keys: (): string[] =>
    browserStorage.keys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [])),
  wipe(): void {
    for (const key of draftStorage.keys()) draftStorage.set(key, null);
    void Promise.resolve()
      .then(() => stored.clear())
      .catch(() => {});
  },
  /** For what holds files. A browser may refuse to store them, and then they last until the page closes. */
  files: {
    get: <Value>(key: string): Promise<Value | undefined> =>
      Promise.resolve(key)
        .then(stored.get<Value>)
        .catch(() => undefined),
    set: (key: string, value: unknown): Promise<boolean> =>
      Promise.resolve()
        .then(() => (value === null ? stored.del(key) : stored.set(key, value)))
        .then(
          () => true,
          () => false,
        ),
  },
};
