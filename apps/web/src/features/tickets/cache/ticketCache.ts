import type { api, ResponseOf, Ticket } from '@balcao/contracts';
import type { InfiniteData } from '@tanstack/react-query';
import { onSessionEnd, patchQueries } from '../../../client/index.ts';
import { refetchCountsSoon } from './counts.ts';
import { belongsIn, inListOrder, type ListView } from './listRules.ts';

type List = InfiniteData<ResponseOf<typeof api.tickets.list>>;

export const ticketKeys = { all: ['tickets'], lists: ['tickets', 'list'], single: ['tickets', 'single'] };

/** The last that was heard of each ticket, so that late news cannot bring one back to a list it has left. */
const heard = new Map<number, { revision: number; place?: string }>();
onSessionEnd(() => heard.clear());

function isNews(id: number, revision: number, place?: string): boolean {
  const last = heard.get(id);
  if (last && (revision < last.revision || (revision === last.revision && !last.place))) return false;
  heard.set(id, { revision, place });
  if (!last || last.place !== place) refetchCountsSoon();
  return true;
}

/** Takes a ticket from an event or an answer, and moves it into the lists where it now belongs. */
export function keepTicket(ticket: Ticket): void {
  const { id, revision, status, userId, queueId } = ticket;
  if (!isNews(id, revision, `${status}:${userId}:${queueId}`)) return;
  patchQueries<Ticket>(ticketKeys.single, (known) =>
    known.id === id && known.revision <= revision ? ticket : known,
  );
  patchQueries<List>(ticketKeys.lists, (list, key) =>
    placed(list, id, revision, belongsIn(key.at(-1) as ListView, ticket) ? ticket : undefined),
  );
}

export function dropTicket(id: number, revision: number): void {
  if (isNews(id, revision)) patchQueries<List>(ticketKeys.lists, (list) => placed(list, id, revision));
}

/** Changes cached tickets in ways that move none between lists. */
export function amendTickets(matches: (ticket: Ticket) => boolean, changes: Partial<Ticket>): void {
  const amend = (ticket: Ticket) => (matches(ticket) ? { ...ticket, ...changes } : ticket);
  patchQueries<Ticket>(ticketKeys.single, amend);
  patchQueries<List>(ticketKeys.lists, (list) => ({
    ...list,
    pages: list.pages.map((page) => ({ ...page, tickets: page.tickets.map(amend) })),
  }));
}

function placed(list: List, id: number, revision: number, ticket?: Ticket): List {
  const loaded = list.pages.flatMap((page) => page.tickets);
  const known = loaded.find((other) => other.id === id);
  if (known ? known.revision > revision : !ticket) return list;

  // A ticket that sorts below what is loaded comes with its own page.
  const oldest = loaded.at(-1);
  const inReach = ticket && (!list.pages.at(-1)?.hasMore || !oldest || inListOrder(ticket, oldest) <= 0);
  const pages = list.pages.map((page, index) => {
    const others = page.tickets.filter((other) => other.id !== id);
    return { ...page, tickets: inReach && index === 0 ? [...others, ticket].sort(inListOrder) : others };
  });
  return { ...list, pages };
}
