import { VISITOR_NAMESPACE, visitorEvents, type VisitorMessage } from '@balcao/contracts';
import { io, type Socket } from 'socket.io-client';
import { insistOn, posting, Refusal, request } from '../request.ts';
import { tellPage } from './page.ts';
import { headers } from './session.ts';
import { change, state } from './state.ts';

const TYPING_SHOWN = 8000;
const TYPING_TOLD_EVERY = 3000;

let socket: Socket | undefined;
let typingTimer: number | undefined;
let typedAt = 0;

export const giveUp = (error: unknown): void =>
  change({ refusal: error instanceof Refusal ? error.message : undefined });

/** Of two copies of a message, the later revision stays. */
export function keep(arrived: VisitorMessage[], known = state.messages ?? []): void {
  const all = [...known, ...arrived].sort((a, b) => a.id - b.id || a.revision - b.revision);
  const messages = [...new Map(all.map((message) => [message.id, message])).values()];
  change({
    messages,
    unsent: state.unsent.filter(({ clientId }) => !arrived.some((message) => message.clientId === clientId)),
  });
  if (messages.length > 0) socket ??= connect();
  reportUnread();
}

const readPage = (query = '') =>
  insistOn(() =>
    request<{ messages: VisitorMessage[]; hasMore: boolean }>(`/api/site-chat/messages${query}`, {
      headers: headers(),
    }),
  );

export async function catchUp(): Promise<void> {
  const { messages, hasMore } = await readPage();
  const known = state.messages ?? [];
  const oldest = messages[0]?.id ?? 0;
  // What was on screen may end before this page begins, and would leave a hole.
  const isJoined = known.some(({ id }) => id === oldest);
  if (!isJoined) change({ hasMore });
  keep(messages, isJoined ? known : known.filter(({ id }) => id > oldest));
  // A refusal ends a socket's own attempts.
  if (socket && !socket.active) socket.connect();
}

export async function readEarlier(): Promise<void> {
  const { messages, hasMore } = await readPage(`?before=${state.messages?.[0]?.id}`);
  change({ hasMore });
  keep(messages);
}

export function reportUnread(): void {
  const unread = state.messages?.filter(({ isRead, isDeleted }) => !isRead && !isDeleted) ?? [];
  const latest = unread.at(-1);
  const isLooking = state.isOpen && !document.hidden;
  tellPage({ type: 'unread', count: isLooking ? 0 : unread.length });
  if (!latest || !isLooking) return;
  change({ messages: state.messages?.map((message) => ({ ...message, isRead: true })) });
  request('/api/site-chat/read', posting({ messageId: latest.id }, headers())).catch(() => {});
}

export function reportTyping(): void {
  if (Date.now() - typedAt < TYPING_TOLD_EVERY) return;
  typedAt = Date.now();
  socket?.volatile.emit(visitorEvents.typing);
}

function showTyping(isAgentTyping: boolean): void {
  clearTimeout(typingTimer);
  if (isAgentTyping) typingTimer = setTimeout(() => showTyping(false), TYPING_SHOWN);
  change({ isAgentTyping });
}

/** At a random moment, since every visitor is told at once. */
const catchUpSoon = () => void setTimeout(() => catchUp().catch(giveUp), 1000 + Math.random() * 4000);

const connect = (): Socket =>
  io(VISITOR_NAMESPACE, {
    auth: (give) => give({ token: state.session?.token }),
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
  })
    .on('connect', () => {
      change({ isOffline: false });
      catchUp().catch(giveUp);
    })
    .on('connect_error', () => {
      change({ isOffline: true });
      if (!socket?.active) catchUpSoon();
    })
    .on(visitorEvents.gap, catchUpSoon)
    .on(visitorEvents.typing, () => showTyping(true))
    .on(visitorEvents.message, (message: VisitorMessage) => {
      if (!message.clientId && !message.isRead) showTyping(false);
      keep([message]);
    });
