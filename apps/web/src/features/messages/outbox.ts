import { Ack, api, type Message } from '@balcao/contracts';
import { ApiError, call, createStore, onReconnect, onSessionEnd, randomId } from '../../client/index.ts';
import { keepMessage } from './threadCache.ts';

/** A reply that the server has not stored yet. It has the shape of a message so as to be drawn like one. */
export type Unsent = Message & { clientId: string; error?: Error };

/** Kept beside the cache, so that a refetch leaves it alone. */
export const outbox = createStore<Unsent[]>([]);

export const isUnsent = (message: Message): message is Unsent => message.id === 0;

/** The last call of each ticket: replies leave in the order typed. */
const lastCalls = new Map<number, Promise<void>>();

export function sendMessage(ticketId: number, user: Message['user'], body: string): void {
  const unsent: Unsent = {
    id: 0,
    channelId: null,
    clientId: randomId(),
    ticketId,
    fromMe: true,
    origin: 'agent',
    contact: null,
    user,
    body,
    mediaType: 'chat',
    details: {},
    mediaUrl: null,
    mediaFallbackUrl: null,
    quotedMsg: null,
    reactions: [],
    isEdited: false,
    isDeleted: false,
    ack: Ack.pending,
    failure: null,
    createdAt: new Date().toISOString(),
    revision: 0,
  };
  outbox.set([...outbox.get(), unsent]);
  resend(unsent);
}

/** Safe to repeat: the server stores a `clientId` once. */
export function resend({ ticketId, clientId, body }: Unsent): void {
  async function deliver() {
    if (!outbox.get().some((unsent) => unsent.clientId === clientId)) return;
    try {
      keepMessage(await call(api.messages.send, { params: { ticketId }, body: { body, clientId } }));
      discard(clientId);
    } catch (error) {
      change(clientId, { ack: Ack.failed, error: error as Error });
    }
  }
  change(clientId, { ack: Ack.pending, error: undefined });
  lastCalls.set(ticketId, (lastCalls.get(ticketId) ?? Promise.resolve()).then(deliver));
}

export const discard = (clientId: string): void =>
  outbox.set(outbox.get().filter((unsent) => unsent.clientId !== clientId));

const change = (clientId: string, changes: Partial<Unsent>) =>
  outbox.set(
    outbox.get().map((unsent) => (unsent.clientId === clientId ? { ...unsent, ...changes } : unsent)),
  );

onReconnect(() => {
  for (const unsent of outbox.get()) {
    if (unsent.error instanceof ApiError && unsent.error.isTemporary) resend(unsent);
  }
});
onSessionEnd(() => outbox.set([]));
addEventListener('beforeunload', (event) => {
  if (outbox.get().length > 0) event.preventDefault();
});
