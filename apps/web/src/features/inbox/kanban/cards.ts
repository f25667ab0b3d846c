import { api, type ResponseOf, type TagLabel, type Ticket } from '@balcao/contracts';
import { useInfiniteQuery, useQuery, type InfiniteData } from '@tanstack/react-query';
import { useMemo, useRef } from 'react';
import { call, patchQueries, refetch, useLiveEvent } from '../../../client/index.ts';

export type LaneId = number | 'none';

export interface Lane {
  id: LaneId;
  name: string;
  tag?: TagLabel;
}

type Cards = InfiniteData<ResponseOf<typeof api.kanban.cards>>;

const keys = {
  all: ['kanban'],
  lanes: ['kanban', 'lanes'],
  cards: ['kanban', 'cards'],
  counts: ['kanban', 'count'],
};
const RECOUNT_AFTER_MS = 1500;

const isIn = (lane: LaneId, { status, tags }: Ticket) =>
  status !== 'closed' &&
  (lane === 'none' ? tags.every(({ kanban }) => !kanban) : tags.some(({ id }) => id === lane));

/** The lanes' tags. While it is mounted, every card stays current. */
export function useLaneTags() {
  const recount = useRef<number>(undefined);
  useLiveEvent('ticket', (event) => {
    if (event.action === 'update') placeCard(event.ticket.id, event.ticket.revision, event.ticket);
    if (event.action === 'delete') placeCard(event.ticketId, event.revision);
    recount.current ??= setTimeout(() => {
      recount.current = undefined;
      void refetch(keys.counts);
    }, RECOUNT_AFTER_MS);
  });
  useLiveEvent('tag', () => void refetch(keys.all));
  return useQuery({ queryKey: keys.lanes, queryFn: async () => (await call(api.kanban.lanes)).lista });
}

export function useCards(lane: LaneId) {
  const query = useInfiniteQuery({
    queryKey: [...keys.cards, lane],
    queryFn: ({ pageParam: cursor }) => call(api.kanban.cards, { query: { lane, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
  });
  const cards = useMemo(() => {
    const all = query.data?.pages.flatMap((page) => page.tickets);
    return all && [...new Map(all.map((card) => [card.id, card])).values()];
  }, [query.data]);
  // Events cannot tell how many there are beyond the pages that are loaded.
  const total = useQuery({
    queryKey: [...keys.counts, lane],
    queryFn: async () => (await call(api.kanban.cards, { query: { lane, pageSize: 1 } })).count,
    enabled: query.hasNextPage,
  });
  return { query, cards, count: query.hasNextPage ? total.data : cards?.length };
}

/** Shows the move at once, and takes it back if the server refuses. */
export async function moveCard(ticket: Ticket, { tag }: Lane): Promise<void> {
  const { id: ticketId, revision } = ticket;
  const tags = [...ticket.tags.filter(({ kanban }) => !kanban), ...(tag ? [tag] : [])];
  placeCard(ticketId, revision, { ...ticket, tags });
  try {
    const moved = await (tag
      ? call(api.kanban.addTag, { params: { ticketId, tagId: tag.id } })
      : call(api.kanban.leaveLanes, { params: { ticketId } }));
    placeCard(ticketId, moved.revision, moved);
  } catch (error) {
    placeCard(ticketId, revision, ticket);
    throw error;
  }
}

function placeCard(id: number, revision: number, ticket?: Ticket): void {
  patchQueries<Cards>(keys.cards, (lane, key) => {
    const known = lane.pages.flatMap((page) => page.tickets).find((card) => card.id === id);
    const belongs = ticket && isIn(key.at(-1) as LaneId, ticket);
    if (known ? known.revision > revision : !belongs) return lane;
    const pages = lane.pages.map((page, index) => {
      const others = page.tickets.filter((card) => card.id !== id);
      const tickets = belongs && index === 0 ? [...others, ticket] : others;
      return { ...page, tickets: tickets.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)) };
    });
    return { ...lane, pages };
  });
}
