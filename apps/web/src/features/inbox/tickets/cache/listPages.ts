import type { api, ListedTicket, ResponseOf, Ticket } from '@balcao/contracts';
import type { InfiniteData } from '@tanstack/react-query';
import { belongsIn, needsServer, orderOf, type ListView } from './listRules.ts';

type Answer = ResponseOf<typeof api.tickets.list>;

/** `edge` is the last ticket as it was fetched: the next page begins after it, whatever becomes of it. */
export type List = InfiniteData<Answer & { edge?: Ticket }>;

export const asPage = (answer: Answer) => ({ ...answer, edge: answer.tickets.at(-1) });

export function ticketsIn({ pages }: List, view: ListView): ListedTicket[] {
  const byId = new Map(pages.flatMap((page) => page.tickets).map((ticket) => [ticket.id, ticket]));
  return [...byId.values()].filter((ticket) => belongsIn(view, ticket)).sort(orderOf(view));
}

/** The list once it knows of a ticket's revision. With no `ticket`, that revision is out of sight. */
export function withTicketRevision(
  list: List,
  view: ListView,
  id: number,
  revision: number,
  ticket?: Ticket,
): List {
  const known = list.pages.flatMap((page) => page.tickets).findLast((other) => other.id === id);
  // Only the server can tell what a search, or some filters, find.
  const belongs =
    ticket && belongsIn(view, ticket) && (known || !(view.searchParam || needsServer(view.filter)));
  if (known ? known.revision > revision : !belongs) return list;

  // A ticket that sorts below what is loaded comes with its own page.
  const { hasMore, edge } = list.pages.at(-1) ?? {};
  const added = belongs && (!hasMore || !edge || orderOf(view)(ticket, edge) <= 0);
  const pages = list.pages.map((page, index) => {
    const others = page.tickets.filter((other) => other.id !== id);
    return { ...page, tickets: added && index === 0 ? [{ ...known, ...ticket }, ...others] : others };
  });
  return { ...list, pages };
}
