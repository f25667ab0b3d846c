import { describeClientError, eventName, socketEvents, type SignedInUser } from '@balcao/contracts';
import { io } from 'socket.io-client';
import { refetch } from './cache.ts';
import { currentLanguage } from './language.ts';
import { onLiveEvent, publishLiveEvent } from './liveEvents.ts';
import { accessToken, endSession } from './session.ts';
import { reloadUser } from './signedInUser.ts';
import { createStore, useStore } from './store.ts';

const RETRY_MS = { first: 500, longest: 4000 };
const HEARTBEAT_MS = 60_000;

const online = createStore(true);
const isOneTooMany = createStore(false);
const reconnectListeners = new Set<() => void>();

/** False from the moment the socket is lost until it is back and the screen has caught up. */
export const useOnline = (): boolean => useStore(online);
/** Whether the socket is refused because its user has too many. */
export const useHasTooManyTabs = (): boolean => useStore(isOneTooMany);
export const onReconnect = (listener: () => void): void => void reconnectListeners.add(listener);

/** A failure here is either temporary or has already ended the session. */
const checkSession = () => reloadUser().catch(() => undefined);

/** Keeps the user's socket open until the returned function is called. */
export function openSocket({ id, companyId }: Pick<SignedInUser, 'id' | 'companyId'>): () => void {
  const socket = io({
    transports: ['websocket'],
    forceNew: true,
    auth: (send) => send({ token: accessToken() }),
    reconnectionDelay: RETRY_MS.first,
    reconnectionDelayMax: RETRY_MS.longest,
  });
  const closed = new AbortController();
  let retryTimer: number | undefined;
  let refusals = 0;

  async function catchUp() {
    await Promise.all([refetch(), checkSession()]);
    if (socket.connected) online.set(true);
  }

  function onLost() {
    if (closed.signal.aborted) return;
    online.set(false);
    // Socket.IO retries a broken link by itself, but not a refusal. Checking the session renews an
    // expired token, or signs out with the server's reason.
    if (socket.active || !navigator.onLine) return;
    clearTimeout(retryTimer);
    const delay = Math.min(RETRY_MS.first * 2 ** refusals++, RETRY_MS.longest);
    retryTimer = setTimeout(() => void checkSession().then(connect), delay);
  }

  function connect() {
    if (!closed.signal.aborted && accessToken()) socket.connect();
  }

  const prefixes = [eventName(companyId, ''), eventName(null, '')];
  socket.onAny((name: string, event: unknown) => {
    const prefix = prefixes.find((start) => name.startsWith(start));
    if (prefix) publishLiveEvent(name.slice(prefix.length), event);
  });
  socket.on(socketEvents.ready, () => {
    refusals = 0;
    isOneTooMany.set(false);
    void catchUp();
    for (const listener of reconnectListeners) listener();
  });
  socket.on(socketEvents.gap, () => void Promise.all([refetch(), checkSession()]));
  socket.on('disconnect', onLost);
  socket.on('connect_error', ({ message }) => {
    isOneTooMany.set(message === 'ERR_TOO_MANY_SOCKETS');
    onLost();
  });

  // The browser knows of a lost network long before a ping times out.
  addEventListener('offline', () => socket.disconnect().connect(), { signal: closed.signal });
  addEventListener('online', () => socket.disconnect().connect(), { signal: closed.signal });

  const heartbeat = setInterval(() => socket.connected && socket.emit(socketEvents.userStatus), HEARTBEAT_MS);

  const stops = [
    onLiveEvent('auth', ({ user }) => {
      const error = 'ERR_SESSION_REPLACED';
      if (user.id === id) endSession({ error, message: describeClientError(error, currentLanguage()) });
    }),
    onLiveEvent('user', (event) => {
      if ('user' in event && event.user.id === id) void checkSession();
    }),
  ];

  return () => {
    closed.abort();
    clearInterval(heartbeat);
    clearTimeout(retryTimer);
    for (const stop of stops) stop();
    socket.disconnect();
    online.set(true);
  };
}
