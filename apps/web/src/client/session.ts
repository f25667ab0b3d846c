import { api, type ErrorBody, type SignedInUser } from '@balcao/contracts';
import { ApiError } from './ApiError.ts';
import { browserStorage } from './browserStorage.ts';
import { queryClient } from './cache.ts';
import { applyUserLanguage } from './language.ts';
import { request } from './request.ts';
import { createStore, useStore } from './store.ts';

interface Credentials {
  token: string;
  user: SignedInUser;
}

interface Ending {
  notice?: string;
  /** The user signed out, so the next to sign in may be somebody else. */
  isByChoice?: boolean;
}

type Session =
  | { status: 'restoring' }
  | { status: 'unreachable'; error: Error }
  | ({ status: 'signedOut' } & Ending)
  | { status: 'signedIn'; user: SignedInUser };

/** Scripts cannot see the refresh cookie. This says that it is worth trying. */
const HINT = 'signedIn';

const session = createStore<Session>({ status: 'restoring' });
const endListeners = new Set<() => void>();
const otherTabs = 'BroadcastChannel' in globalThis ? new BroadcastChannel('session') : undefined;
let token: string | undefined;
let lastUser: SignedInUser | undefined;
let renewal: Promise<void> | undefined;

otherTabs?.addEventListener('message', ({ data }: MessageEvent<Credentials | Ending>) => {
  if ('token' in data) adopt(data);
  else forget(data);
});

export const accessToken = (): string | undefined => token;
export const useSession = (): Session => useStore(session);

/** For the screens behind sign-in, which may render once more as the session ends. */
export function useUser(): SignedInUser {
  const current = useSession();
  const user = current.status === 'signedIn' ? current.user : lastUser;
  if (!user) throw new Error('useUser needs a signed-in user');
  return user;
}

/** For whatever a feature keeps in memory about one user. */
export const onSessionEnd = (listener: () => void): void => void endListeners.add(listener);

export async function restoreSession(): Promise<void> {
  if (!browserStorage.get(HINT)) return session.set({ status: 'signedOut' });
  try {
    await renewSession(undefined);
  } catch (error) {
    if (!token && session.get().status !== 'signedOut') {
      session.set({ status: 'unreachable', error: error as Error });
    }
  }
}

export function beginSession(credentials: Credentials): void {
  browserStorage.set(HINT, 'yes');
  adopt(credentials);
  otherTabs?.postMessage(credentials);
}

export function endSession(cause?: ErrorBody): void {
  const notice = cause?.error === 'ERR_NOT_SIGNED_IN' ? undefined : cause?.message;
  browserStorage.set(HINT, null);
  const ending = { notice, isByChoice: !cause };
  forget(ending);
  otherTabs?.postMessage(ending);
}

/** Replaces an expired token, once for all of this tab's calls and, where there are locks, for all tabs. */
export function renewSession(expired: string | undefined): Promise<void> {
  const renew = async () => (token === expired ? refresh() : undefined);
  renewal ??= ('locks' in navigator ? navigator.locks.request('session', renew) : renew()).finally(() => {
    renewal = undefined;
  });
  return renewal;
}

export function setUser(user: SignedInUser): void {
  if (!token) return;
  lastUser = user;
  applyUserLanguage(user.language);
  session.set({ status: 'signedIn', user });
}

async function refresh(): Promise<void> {
  const before = token;
  try {
    const credentials = await request(api.auth.refresh);
    if (token === before) beginSession(credentials);
  } catch (error) {
    const refused = error instanceof ApiError && (error.status === 401 || error.status === 403);
    if (refused && token === before) endSession(error.body);
    throw error;
  }
}

function adopt(credentials: Credentials): void {
  if (token && lastUser?.id !== credentials.user.id) forget();
  token = credentials.token;
  setUser(credentials.user);
}

function forget(ending?: Ending): void {
  if (session.get().status === 'signedOut') return;
  token = undefined;
  session.set({ status: 'signedOut', ...ending });
  queryClient.clear();
  for (const listener of endListeners) listener();
}
