import { api } from '@balcao/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { call, useStore } from '../../../../client/index.ts';
import { outbox } from '../outbox/outbox.ts';
import { threadsKey, type ThreadPage } from '../threadCache.ts';
import { threadRows } from './threadRows.ts';

const MOST_IN_A_PAGE = 1000;

/** Whoever has gone back two pages is likely to go on. */
const pageSizeAfter = (pages: number) => [50, 50, 200, 400][pages] ?? MOST_IN_A_PAGE;

interface PagePlace {
  ticketId: number;
  pageSize: number;
  cursor?: string;
}

function olderThan({ ticket, nextCursor, earlierTicketId }: ThreadPage, pages: ThreadPage[]) {
  const pageSize = pageSizeAfter(pages.length);
  if (nextCursor) return { ticketId: ticket.id, pageSize, cursor: nextCursor };
  return earlierTicketId ? { ticketId: earlierTicketId, pageSize } : undefined;
}

/** The timeline comes with the messages, so that it cannot push them about afterwards. */
async function readPage({ ticketId, ...query }: PagePlace): Promise<ThreadPage> {
  const [page, timeline] = await Promise.all([
    call(api.messages.list, { params: { ticketId }, query }),
    query.cursor ? undefined : call(api.timeline.list, { params: { id: ticketId } }),
  ]);
  return { ...page, timeline };
}

export function useThread(ticketId: number, unread: number) {
  // The first page reaches back to the first unread message.
  const newest: PagePlace = { ticketId, pageSize: Math.min(pageSizeAfter(0) + unread, MOST_IN_A_PAGE) };
  const query = useInfiniteQuery({
    queryKey: [...threadsKey, ticketId],
    queryFn: ({ pageParam }) => readPage(pageParam),
    initialPageParam: newest,
    getNextPageParam: olderThan,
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
