import { Ack, api, type Message, type SignedInUser } from '@balcao/contracts';
import {
  ApiError,
  call,
  createStore,
  onReconnect,
  onSessionEnd,
  untilSignOut,
} from '../../../client/index.ts';
import { keepMessage } from '../threadCache.ts';
import { unsentOf, type Reply, type Unsent } from './unsent.ts';

/** After this long, a reply found on reloading waits for the agent's word instead of leaving by itself. */
const STALE_MS = 10 * 60_000;

/** Kept beside the cache, so that a refetch leaves it alone. */
export const outbox = createStore<Unsent[]>([]);

/** The last call of each ticket: replies leave in the order typed. */
const lastCalls = new Map<number, Promise<void>>();

const prefixOf = (userId?: number | null) => `${userId}:unsent:`;
const storageKeyOf = ({ user, clientId }: Unsent) => prefixOf(user?.id) + clientId;
const isWaiting = ({ clientId }: Unsent) => outbox.get().some((unsent) => unsent.clientId === clientId);

export function sendReply(ticketId: number, { id, name }: SignedInUser, reply: Reply): void {
  const unsent = unsentOf(ticketId, { id, name }, reply);
  outbox.set([...outbox.get(), unsent]);
  resend(unsent);
}

function post({ ticketId, clientId, body, quotedMsg, mediaType, details, upload }: Unsent): Promise<Message> {
  const { location } = details;
  return call(api.messages.send, {
    params: { ticketId },
    body: {
      clientId,
      ...(location ? { location } : { body }),
      ...(quotedMsg?.id && { quotedMsg: { id: quotedMsg.id } }),
      ...(mediaType === 'application' && { asDocument: true }),
    },
    upload: upload && { files: [upload.file], onProgress: upload.progress.set, signal: upload.stop.signal },
  });
}

/** Safe to repeat: the server stores a `clientId` once. */
export function resend(unsent: Unsent): void {
  async function deliver() {
    if (!isWaiting(unsent)) return;
    try {
      keepMessage(await post(unsent));
      discard(unsent);
    } catch (error) {
      change(unsent, { ack: Ack.failed, error: error as Error });
    }
  }
  unsent.upload?.progress.set(0);
  change(unsent, { ack: Ack.pending, error: undefined });
  lastCalls.set(unsent.ticketId, (lastCalls.get(unsent.ticketId) ?? Promise.resolve()).then(deliver));
}

export function discard(unsent: Unsent): void {
  unsent.upload?.stop.abort();
  if (unsent.mediaUrl) URL.revokeObjectURL(unsent.mediaUrl);
  untilSignOut.set(storageKeyOf(unsent), null);
  outbox.set(outbox.get().filter(({ clientId }) => clientId !== unsent.clientId));
}

const mayWorkLater = (error?: Error) => error instanceof ApiError && error.isTemporary;

function change(unsent: Unsent, changes: Pick<Unsent, 'ack' | 'error'>): void {
  if (!isWaiting(unsent)) return;
  const { error } = changes;
  const refusal = error instanceof ApiError && !error.isTemporary ? error.code : null;
  // A file cannot be kept, which is why leaving the page asks first.
  if (!unsent.upload)
    untilSignOut.set(storageKeyOf(unsent), { ...unsent, error: undefined, failure: refusal });
  outbox.set(outbox.get().map((one) => (one.clientId === unsent.clientId ? { ...one, ...changes } : one)));
}

/** Takes up the texts that an earlier page of this user left unsent. */
export function restoreOutbox(userId: number): void {
  const found = untilSignOut
    .keys()
    .flatMap((key) => (key.startsWith(prefixOf(userId)) && untilSignOut.get<Unsent>(key)) || [])
    .filter((unsent) => !isWaiting(unsent))
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  for (const unsent of found) {
    outbox.set([...outbox.get(), { ...unsent, ack: Ack.failed }]);
    if (!unsent.failure && Date.now() - Date.parse(unsent.createdAt) < STALE_MS) resend(unsent);
  }
}

onReconnect(() => {
  for (const unsent of outbox.get()) if (mayWorkLater(unsent.error)) resend(unsent);
});
onSessionEnd(() => {
  for (const { upload } of outbox.get()) upload?.stop.abort();
  outbox.set([]);
});
addEventListener('beforeunload', (event) => {
  if (outbox.get().some(({ upload, ack }) => upload || ack === Ack.pending)) event.preventDefault();
});
