import { api } from '@balcao/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { call, refetch, useLiveEvent, useStore } from '../../../client/index.ts';
import { outbox } from '../outbox.ts';
import { keepMessage, threadsKey, type ThreadPage } from '../threadCache.ts';
import { threadRows } from './threadRows.ts';

const PAGE_SIZE = 50;

interface PagePlace {
  ticketId: number;
  cursor?: string;
}

function olderThan({ ticket, nextCursor, earlierTicketId }: ThreadPage): PagePlace | undefined {
  if (nextCursor) return { ticketId: ticket.id, cursor: nextCursor };
  return earlierTicketId ? { ticketId: earlierTicketId } : undefined;
}

export function useThread(ticketId: number) {
  const newest: PagePlace = { ticketId };
  const query = useInfiniteQuery({
    queryKey: [...threadsKey, ticketId],
    queryFn: ({ pageParam: place }) =>
      call(api.messages.list, {
        params: { ticketId: place.ticketId },
        query: { cursor: place.cursor, pageSize: PAGE_SIZE },
      }),
    initialPageParam: newest,
    getNextPageParam: olderThan,
  });
  useLiveEvent('appMessage', ({ message }) => keepMessage(message));
  useLiveEvent('ticket', (event) => {
    if (event.action === 'delete' && event.reason === 'merged') void refetch(threadsKey);
  });

  const unsent = useStore(outbox);
  const pages = query.data?.pages;
  const rows = useMemo(
    () =>
      pages &&
      threadRows(
        pages,
        unsent.filter((message) => message.ticketId === ticketId),
      ),
    [pages, unsent, ticketId],
  );
  return { query, rows };
}
