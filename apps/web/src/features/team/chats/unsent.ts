import { createStore, draftStorage, onSessionEnd, type Store } from '../../../client/index.ts';

export interface Unsent {
  clientId: string;
  message: string;
  /** Why it failed. */
  error?: string;
}

const stores = new Map<string, Store<Unsent[]>>();
onSessionEnd(() => stores.clear());

/** A chat's messages that the server does not have yet. Those that an earlier page left have failed, with `cutOff`. */
export function unsentIn(userId: number, chatId: number, cutOff: string): Store<Unsent[]> {
  const key = `${userId}:chatUnsent:${chatId}`;
  const known = stores.get(key);
  if (known) return known;
  const store = createStore<Unsent[]>(
    (draftStorage.get<Unsent[]>(key) ?? []).map((one) => ({ error: cutOff, ...one })),
  );
  store.subscribe(() => draftStorage.set(key, store.get().length > 0 ? store.get() : null));
  stores.set(key, store);
  return store;
}
