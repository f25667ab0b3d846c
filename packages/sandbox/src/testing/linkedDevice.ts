import makeWASocket, {
  type AuthenticationState,
  type BaileysEventMap,
  initAuthCreds,
  type WAMessage,
} from '@whiskeysockets/baileys';
import { pino } from 'pino';
import type { Sandbox } from '../index.ts';

/** Keys in memory, for a client that has never been paired. */
function newKeys(): AuthenticationState {
  const entries = new Map<string, unknown>();
  return {
    creds: initAuthCreds(),
    keys: {
      get: (type, ids) => Object.fromEntries(ids.map((id) => [id, entries.get(`${type} ${id}`) as never])),
      set(data) {
        for (const [type, values] of Object.entries(data)) {
          for (const [id, value] of Object.entries(values)) entries.set(`${type} ${id}`, value ?? undefined);
        }
      },
    },
  };
}

/** A plain Baileys socket, with what it has heard so far. */
export function connect({ settings }: Pick<Sandbox, 'settings'>, auth = newKeys()) {
  const socket = makeWASocket({
    waWebSocketUrl: settings.WHATSAPP_URL,
    auth,
    logger: pino({ level: process.env.BAILEYS_LOG_LEVEL ?? 'silent' }),
    markOnlineOnConnect: false,
    emitOwnEvents: false,
    // Otherwise a new pairing holds its events back for 20 seconds.
    shouldSyncHistoryMessage: () => false,
    appStateMacVerification: { patch: true, snapshot: true },
  });
  const heard = <Name extends keyof BaileysEventMap>(name: Name) => {
    const events: BaileysEventMap[Name][] = [];
    socket.ev.on(name, (event) => events.push(event));
    return events;
  };
  const when = <Value>(pick: (update: BaileysEventMap['connection.update']) => Value | undefined) =>
    new Promise<Value>((resolve) =>
      socket.ev.on('connection.update', (update) => {
        const value = pick(update);
        if (value) resolve(value);
      }),
    );
  const messages: WAMessage[] = [];
  socket.ev.on('messages.upsert', (upsert) => messages.push(...upsert.messages));

  return {
    socket,
    auth,
    messages,
    heard,
    qr: when(({ qr }) => qr),
    ready: when(({ receivedPendingNotifications }) => receivedPendingNotifications),
    /** Gives the reason's code. */
    closed: when(({ lastDisconnect }) => {
      const error = lastDisconnect?.error as { output?: { statusCode: number } } | undefined;
      return lastDisconnect && (error?.output?.statusCode ?? 'ended');
    }),
  };
}

/** Pairs a new client, which has yet to log in. */
export async function pairKeys(sandbox: Sandbox, number: string) {
  const { auth, qr, closed } = connect(sandbox);
  await sandbox.whatsapp.pair({ qr: await qr, number });
  await closed;
  return auth;
}

export async function logIn(sandbox: Pick<Sandbox, 'settings'>, auth: AuthenticationState) {
  const client = connect(sandbox, auth);
  await client.ready;
  return client;
}
