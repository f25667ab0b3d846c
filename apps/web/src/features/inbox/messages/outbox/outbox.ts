import { Ack, api, type Message, type SignedInUser } from '@balcao/contracts';
import { useSyncExternalStore } from 'react';
import {
  ApiError,
  call,
  createStore,
  onReconnect,
  onSessionEnd,
  randomId,
} from '../../../../client/index.ts';
import { cacheMessage } from '../threadCache.ts';
import { isFullyStored, readStoredUnsent, removeStoredUnsent, storeUnsent } from './storeUnsent.ts';
import { unsentOf, type Reply, type Unsent } from './unsent.ts';

/** After this long, a reply found on reloading waits for the agent's word instead of leaving by itself. */
const STALE_MS = 10 * 60_000;

/** In the order typed. Kept beside the cache, so that a refetch leaves it alone. */
export const outbox = createStore<Unsent[]>([]);

const busyTickets = new Set<number>();

const isWaiting = ({ clientId }: Unsent) => outbox.get().some((unsent) => unsent.clientId === clientId);
const inTicket = (ticketId: number) => outbox.get().filter((unsent) => unsent.ticketId === ticketId);
const goesWith = (one: Unsent, other: Unsent) =>
  (one.batch ?? one.clientId) === (other.batch ?? other.clientId);
const mayWorkLater = (error: unknown) => error instanceof ApiError && error.isTemporary;

function add(unsent: Unsent): void {
  outbox.set([...outbox.get(), unsent]);
  storeUnsent(unsent, { withFile: true });
}

export function sendReply(ticketId: number, { id, name }: SignedInUser, reply: Reply): void {
  const unsent = unsentOf(ticketId, { id, name }, reply);
  add(unsent);
  resend(unsent);
}

/** Files that must reach the customer in one message. */
export function sendTogether(ticketId: number, { id, name }: SignedInUser, replies: Reply[]): void {
  const batch = randomId();
  const parts = replies.map((reply) => ({ ...unsentOf(ticketId, { id, name }, reply), batch }));
  parts.forEach(add);
  if (parts[0]) resend(parts[0]);
}

/** For words that can no longer be sent, so that they are shown to be copied. */
export function addUnsendableReply(ticketId: number, { id, name }: SignedInUser, body: string): void {
  add({ ...unsentOf(ticketId, { id, name }, { body }), ack: Ack.failed, failure: 'ERR_NO_PERMISSION' });
}

/** Its ticket has left the user's sight. */
export const isUnsendable = ({ failure }: Unsent): boolean =>
  failure === 'ERR_NO_PERMISSION' || failure === 'ERR_NO_TICKET_FOUND';

/** The server gives the `clientId` to the last part. */
function post(first: Unsent, parts: Unsent[]): Promise<Message> {
  const { ticketId, body, quotedMsg, details, cc } = first;
  const { location } = details;
  const uploads = parts.flatMap(({ upload }) => upload ?? []);
  return call(api.messages.send, {
    params: { ticketId },
    body: {
      clientId: parts.at(-1)?.clientId,
      ...(location ? { location } : { body }),
      ...(quotedMsg?.id && { quotedMsg: { id: quotedMsg.id } }),
      // As text, since a form has no way to hold an empty list.
      ...(cc && { cc: JSON.stringify(cc) }),
      ...(parts.every(({ mediaType }) => mediaType === 'application') && { asDocument: true }),
    },
    upload: first.upload && {
      files: uploads.map(({ file }) => file),
      onProgress: (share) => uploads.forEach(({ progress }) => progress.set(share)),
      signal: AbortSignal.any(uploads.map(({ stop }) => stop.signal)),
    },
  });
}

/** Takes along the ticket's replies that the network lost. Safe to repeat: the server stores a `clientId` once. */
export function resend(asked: Unsent): void {
  const { ticketId } = asked;
  for (const unsent of inTicket(ticketId)) {
    if (!goesWith(asked, unsent) && !mayWorkLater(unsent.error)) continue;
    unsent.upload?.progress.set(0);
    change(unsent, { ack: Ack.pending, error: undefined, failure: null });
  }
  void deliver(ticketId);
}

/** One at a time. A reply that the network lost holds back those behind it, so that none overtakes it. */
async function deliver(ticketId: number): Promise<void> {
  const pending = () => inTicket(ticketId).filter(({ ack }) => ack === Ack.pending);
  const [next] = pending();
  if (!next || busyTickets.has(ticketId)) return;
  busyTickets.add(ticketId);
  const parts = pending().filter((unsent) => goesWith(next, unsent));
  try {
    cacheMessage(await post(next, parts));
    parts.forEach(discard);
  } catch (error) {
    const isHeld = mayWorkLater(error) && isWaiting(next);
    const failure = error instanceof ApiError && !error.isTemporary ? error.code : null;
    for (const unsent of isHeld ? pending() : parts)
      change(unsent, { ack: Ack.failed, error: error as Error, failure });
  }
  busyTickets.delete(ticketId);
  return deliver(ticketId);
}

export function discard(unsent: Unsent): void {
  unsent.upload?.stop.abort();
  if (unsent.mediaUrl) URL.revokeObjectURL(unsent.mediaUrl);
  removeStoredUnsent(unsent);
  outbox.set(outbox.get().filter(({ clientId }) => clientId !== unsent.clientId));
}

function change(unsent: Unsent, changes: Pick<Unsent, 'ack' | 'error' | 'failure'>): void {
  if (!isWaiting(unsent)) return;
  storeUnsent({ ...unsent, ...changes });
  outbox.set(outbox.get().map((one) => (one.clientId === unsent.clientId ? { ...one, ...changes } : one)));
}

/** Takes up what an earlier page of this user left unsent. */
export async function restoreOutbox(userId: number): Promise<void> {
  const found = (await readStoredUnsent(userId)).filter((unsent) => !isWaiting(unsent));
  outbox.set([...found.map((unsent) => ({ ...unsent, ack: Ack.failed })), ...outbox.get()]);
  for (const unsent of found)
    if (!unsent.failure && Date.now() - Date.parse(unsent.createdAt) < STALE_MS) resend(unsent);
}

onReconnect(() => {
  for (const unsent of outbox.get()) if (mayWorkLater(unsent.error)) resend(unsent);
});
onSessionEnd(() => {
  const stopped = outbox.get();
  outbox.set([]);
  for (const { upload } of stopped) upload?.stop.abort();
});
addEventListener('beforeunload', (event) => {
  if (outbox.get().some((unsent) => unsent.ack === Ack.pending || !isFullyStored(unsent)))
    event.preventDefault();
});

/** Whether a reply typed here has not reached the server. */
export const useHasFailedUnsent = (ticketId: number): boolean =>
  useSyncExternalStore(outbox.subscribe, () => inTicket(ticketId).some(({ ack }) => ack === Ack.failed));
