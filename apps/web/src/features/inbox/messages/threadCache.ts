import {
  inThreadOrder,
  type api,
  type LiveEvent,
  type Message,
  type ResponseOf,
  type TimelineEntry,
} from '@balcao/contracts';
import type { InfiniteData } from '@tanstack/react-query';
import { patchQueries } from '../../../client/index.ts';

/** Newest first. Past a ticket's first message, pages go on into the contact's earlier tickets. */
export type ThreadPage = ResponseOf<typeof api.messages.list> & {
  /** The whole ticket's, on its newest page. */
  timeline?: TimelineEntry[];
};

export const threadsKey = ['messages'];

/** Changes at most one page of every cached thread that holds the ticket. */
function patchPage(
  ticketId: number,
  pick: (pages: ThreadPage[]) => ThreadPage | undefined,
  change: (page: ThreadPage) => Partial<ThreadPage> | undefined,
): void {
  patchQueries<InfiniteData<ThreadPage>>(threadsKey, (data) => {
    const page = pick(data.pages.filter(({ ticket }) => ticket.id === ticketId));
    const changes = page && change(page);
    if (!changes) return data;
    return { ...data, pages: data.pages.map((other) => (other === page ? { ...page, ...changes } : other)) };
  });
}

const holding = (pages: ThreadPage[], { id }: Message) =>
  pages.find(({ messages }) => messages.some((message) => message.id === id));

const reachesBackTo = ({ hasMore, messages: [oldest] }: ThreadPage, message: Message) =>
  !hasMore || !oldest || inThreadOrder(oldest, message) < 0;

/** A call's late answer must not bring one of these back. */
const discarded = new Set<number>();

/** Of two copies the newer stays. */
export function cacheMessage(message: Message): void {
  if (discarded.has(message.id)) return;
  patchPage(
    message.ticketId,
    (pages) => holding(pages, message) ?? pages.find((page) => reachesBackTo(page, message)),
    ({ messages }) => {
      const known = messages.find(({ id }) => id === message.id);
      if (known && known.revision >= message.revision) return undefined;
      return { messages: [...messages.filter((other) => other !== known), message].sort(inThreadOrder) };
    },
  );
}

export function uncacheMessage(message: Message): void {
  discarded.add(message.id);
  patchPage(
    message.ticketId,
    (pages) => holding(pages, message),
    ({ messages }) => ({ messages: messages.filter(({ id }) => id !== message.id) }),
  );
}

export function followTimeline({ action, entry }: LiveEvent<'timeline'>): void {
  patchPage(
    entry.ticketId,
    ([newest]) => newest,
    ({ timeline = [] }) => {
      const others = timeline.filter(({ id }) => id !== entry.id);
      return { timeline: action === 'delete' ? others : [...others, entry].sort((a, b) => a.id - b.id) };
    },
  );
}
