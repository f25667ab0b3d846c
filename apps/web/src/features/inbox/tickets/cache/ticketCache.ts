import type { LiveEvent, Ticket } from '@balcao/contracts';
import { onSessionEnd, patchQueries } from '../../../../client/index.ts';
import { refetchCountsSoon } from './counts.ts';
import { withTicketRevision, type List } from './listPages.ts';
import type { ListView } from './listRules.ts';

export const ticketKeys = { all: ['tickets'], lists: ['tickets', 'list'], single: ['tickets', 'single'] };

/** The last that was heard of each ticket, so that late news cannot bring one back to a list it has left. */
const heard = new Map<number, { revision: number; place?: string }>();
/** The revision at which each ticket was last read, so that late news cannot make it unread. */
const readAt = new Map<number, number>();
onSessionEnd(() => [heard, readAt].forEach((memory) => memory.clear()));

/** All that the counts depend on. */
const placeOf = ({ status, userId, queueId, whatsappId, isSnoozed, unreadMessages, tags }: Ticket) =>
  [status, userId, queueId, whatsappId, isSnoozed, unreadMessages > 0, ...tags.map(({ id }) => id)].join();

export function applyTicketEvent(event: LiveEvent<'ticket'>): void {
  if (event.action === 'update') cacheTicket(event.ticket);
  else if (event.action === 'delete') uncacheTicket(event.ticketId, event.revision);
  else keepRead(event.ticketId, event.revision);
}

/** Takes a ticket from an event or an answer, and moves it into the lists where it now belongs. */
export function cacheTicket(told: Ticket): void {
  const { id, revision } = told;
  const ticket = revision < (readAt.get(id) ?? 0) ? { ...told, unreadMessages: 0 } : told;
  if (!isNews(id, revision, placeOf(ticket))) return;
  patchQueries<Ticket>(ticketKeys.single, (known) =>
    known.id === id && known.revision <= revision ? ticket : known,
  );
  placeInLists(id, revision, ticket);
}

export function uncacheTicket(id: number, revision: number): void {
  if (isNews(id, revision)) placeInLists(id, revision);
}

/** Changes cached tickets in ways that bring none into a list. */
export function patchCachedTickets(matches: (ticket: Ticket) => boolean, changes: Partial<Ticket>): void {
  const amend = (ticket: Ticket) => (matches(ticket) ? { ...ticket, ...changes } : ticket);
  patchQueries<Ticket>(ticketKeys.single, amend);
  patchQueries<List>(ticketKeys.lists, (list) =>
    list.pages.some((page) => page.tickets.some(matches))
      ? { ...list, pages: list.pages.map((page) => ({ ...page, tickets: page.tickets.map(amend) })) }
      : list,
  );
}

function keepRead(id: number, revision: number): void {
  readAt.set(id, Math.max(revision, readAt.get(id) ?? 0));
  patchCachedTickets((known) => known.id === id && known.revision <= revision, { unreadMessages: 0 });
  // Reading changes the counts, and so will the next message, though it may look like the last one heard.
  const last = heard.get(id);
  if (last?.place) last.place = 'read';
  refetchCountsSoon();
}

function isNews(id: number, revision: number, place?: string): boolean {
  const last = heard.get(id);
  if (last && (revision < last.revision || (revision === last.revision && !last.place))) return false;
  heard.set(id, { revision, place });
  if (!last || last.place !== place) refetchCountsSoon();
  return true;
}

const placeInLists = (id: number, revision: number, ticket?: Ticket) =>
  patchQueries<List>(ticketKeys.lists, (list, key) =>
    withTicketRevision(list, key.at(-1) as ListView, id, revision, ticket),
  );
