import {
  readArrival,
  readChannelKeys,
  underLease,
  writeChannelState,
  type ChannelContext,
  type KeyChange,
  type NewArrival,
} from '@balcao/core';
import {
  BufferJSON,
  initAuthCreds,
  proto,
  type AuthenticationCreds,
  type AuthenticationState,
} from '@whiskeysockets/baileys';
import { createKeyCache } from './keyCache.ts';
import { isPaired } from './pairing.ts';

/** A key type of our own: what is set under it becomes an arrival, in the same write as the real keys. */
export const ARRIVAL = 'arrival';

export interface KeyStore {
  auth: AuthenticationState;
  saveCreds(this: void): void;
  record(arrivals: NewArrival[]): Promise<void>;
  recorded(digest: string): Promise<Buffer | undefined>;
  /** Waits for the writes under way and refuses any later one, which could overwrite the next link's. */
  close(): Promise<void>;
}

const serialise = (value: unknown) => JSON.stringify(value, BufferJSON.replacer);

function revive(type: string, text: string): unknown {
  const value = JSON.parse(text, BufferJSON.reviver) as Record<string, unknown>;
  return type === 'app-state-sync-key' ? proto.Message.AppStateSyncKeyData.fromObject(value) : value;
}

/** Baileys' keys in PostgreSQL, for one link. `onFailure` hears of a fault before Baileys does. */
export async function openKeyStore(
  { lease, onArrival }: ChannelContext,
  onFailure: (error: unknown) => void,
): Promise<KeyStore> {
  // Under the lease, so that a stale holder never connects and pushes the rightful one off.
  const stored = (await underLease(lease, () => readChannelKeys(lease, 'creds', ['creds']))).get('creds');
  const creds = stored ? (revive('creds', stored) as AuthenticationCreds) : initAuthCreds();
  const cache = createKeyCache(lease);
  const underWay = new Set<Promise<unknown>>();
  let credsSaved: Promise<unknown> = Promise.resolve();
  let isClosed = false;

  async function guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    if (isClosed) throw new Error('The link is closed');
    const attempt = work();
    underWay.add(attempt);
    try {
      return await attempt;
    } catch (error) {
      if (!isClosed) onFailure(error);
      isClosed = true;
      throw error;
    } finally {
      underWay.delete(attempt);
    }
  }

  async function write(keys: KeyChange[], arrivals: NewArrival[]): Promise<void> {
    await guarded(() => writeChannelState(lease, keys, arrivals));
    cache.noteWritten(keys);
    if (arrivals.length > 0) onArrival();
  }

  return {
    auth: {
      creds,
      keys: {
        async get(type, ids) {
          const found = await guarded(() => cache.read(type, ids));
          return Object.fromEntries([...found].map(([id, text]) => [id, revive(type, text) as never]));
        },
        set(data) {
          const { [ARRIVAL]: arrivals = {}, ...keys } = data as Record<string, Record<string, unknown>>;
          return write(
            Object.entries(keys).flatMap(([type, values]) =>
              Object.entries(values).map(([id, value]) => ({
                type,
                id,
                value: value ? serialise(value) : null,
              })),
            ),
            Object.entries(arrivals).map(([digest, payload]) => ({ digest, payload: payload as Buffer })),
          );
        },
      },
    },
    saveCreds() {
      if (!isPaired(creds)) return;
      const change = { type: 'creds', id: 'creds', value: serialise(creds) };
      const previous = credsSaved;
      credsSaved = guarded(() => previous.then(() => writeChannelState(lease, [change], []))).catch(() => {});
    },
    record: (arrivals) => write([], arrivals),
    recorded: (digest) => guarded(() => readArrival(lease, digest)),
    async close() {
      isClosed = true;
      await Promise.allSettled(underWay);
    },
  };
}
