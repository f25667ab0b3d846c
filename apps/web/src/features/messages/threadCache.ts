import { inThreadOrder, type api, type Message, type ResponseOf } from '@balcao/contracts';
import type { InfiniteData } from '@tanstack/react-query';
import { patchQueries } from '../../client/index.ts';

/** Newest first. Past a ticket's first message, pages go on into the contact's earlier tickets. */
export type ThreadPage = ResponseOf<typeof api.messages.list>;

export const threadsKey = ['messages'];

/** Puts a message in every cached thread that holds its ticket. Of two copies the newer stays. */
export function keepMessage(message: Message): void {
  patchQueries<InfiniteData<ThreadPage>>(threadsKey, (data) => {
    const pages = data.pages.filter(({ ticket }) => ticket.id === message.ticketId);
    const page =
      pages.find(({ messages }) => messages.some(({ id }) => id === message.id)) ??
      pages.find((candidate) => reachesBackTo(candidate, message));
    const known = page?.messages.find(({ id }) => id === message.id);
    if (!page || (known && known.revision >= message.revision)) return data;
    const messages = [...page.messages.filter((other) => other !== known), message].sort(inThreadOrder);
    return { ...data, pages: data.pages.map((other) => (other === page ? { ...page, messages } : other)) };
  });
}

const reachesBackTo = ({ hasMore, messages: [oldest] }: ThreadPage, message: Message) =>
  !hasMore || !oldest || inThreadOrder(oldest, message) < 0;
