import { remembered } from './remembered.ts';

const PREFIX = 'untilSignOut:';

/** Unfinished work, which outlives a reload or an expired session. Start each key with the user's id. */
export const untilSignOut = {
  get<Value>(key: string): Value | null {
    try {
      return JSON.parse(remembered.get(PREFIX + key) ?? 'null') as Value | null;
    } catch {
      return null;
    }
  },
  set: (key: string, value: unknown): void =>
    remembered.set(PREFIX + key, value === null ? null : JSON.stringify(value)),
  keys: (): string[] =>
    remembered.keys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [])),
  wipe(): void {
    for (const key of untilSignOut.keys()) untilSignOut.set(key, null);
  },
};
