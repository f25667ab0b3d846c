import { api } from '@balcao/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { call, refetch, useLiveEvent, useStore, useUser } from '../../../client/index.ts';
import { outbox, restoreOutbox } from '../outbox/outbox.ts';
import { dropMessage, followTimeline, keepMessage, threadsKey, type ThreadPage } from '../threadCache.ts';
import { threadRows } from './threadRows.ts';

/** Whoever has gone back two pages is likely to go on. */
const pageSizeAfter = (pages: number) => [50, 50, 200, 400][pages] ?? 1000;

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

export function useThread(ticketId: number) {
  const newest: PagePlace = { ticketId, pageSize: pageSizeAfter(0) };
  const query = useInfiniteQuery({
    queryKey: [...threadsKey, ticketId],
    queryFn: ({ pageParam }) => readPage(pageParam),
    initialPageParam: newest,
    getNextPageParam: olderThan,
  });
  useLiveEvent('appMessage', ({ action, message }) =>
    (action === 'delete' ? dropMessage : keepMessage)(message),
  );
  useLiveEvent('timeline', followTimeline);
  useLiveEvent('ticket', (event) => {
    if (event.action === 'delete' && event.reason === 'merged') void refetch(threadsKey);
  });

  const me = useUser();
  useEffect(() => restoreOutbox(me.id), [me.id]);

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
