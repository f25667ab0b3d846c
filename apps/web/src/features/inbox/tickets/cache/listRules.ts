import type { Ticket, TicketQuery } from '@balcao/contracts';

/** An empty list of ids leaves nothing out. */
export type Filter = Pick<TicketQuery, 'showAll' | 'queueIds' | 'tags' | 'users' | 'withUnreadMessages'>;

export interface ListView
  extends Filter, Partial<Pick<TicketQuery, 'status' | 'snoozed' | 'contactId' | 'searchParam' | 'sort'>> {
  viewerId: number;
}

const some = (ids?: number[]) => (ids?.length ? ids : undefined);

export const asQuery = <View extends Filter>(view: View) => ({
  ...view,
  queueIds: some(view.queueIds),
  tags: some(view.tags),
  users: some(view.users),
});

export const isNarrowed = ({ queueIds, tags, users }: Filter): boolean => [queueIds, tags, users].some(some);

/** The server's filter, bar the search, for a ticket that the server has found to be the viewer's to see. */
export function belongsIn(view: ListView, ticket: Ticket): boolean {
  const { queueIds = [], tags = [], users = [] } = view;
  const { status, userId, queueId } = ticket;
  const agrees = <Value>(wanted: Value | undefined, value: Value) => wanted === undefined || wanted === value;
  return (
    agrees(view.status, status) &&
    agrees(view.snoozed, ticket.isSnoozed) &&
    agrees(view.contactId, ticket.contactId) &&
    (users.length > 0
      ? userId !== null && users.includes(userId)
      : Boolean(view.showAll) || status !== 'open' || userId === view.viewerId) &&
    (queueIds.length === 0 || queueId === null || queueIds.includes(queueId)) &&
    tags.every((id) => ticket.tags.some((tag) => tag.id === id)) &&
    (!view.withUnreadMessages || ticket.unreadMessages > 0)
  );
}

/** The server writes every instant alike, so they sort as text, and this after them all. */
const NOT_WAITING = 'never';
const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

export const orderOf =
  ({ sort }: ListView) =>
  (a: Ticket, b: Ticket): number =>
    sort === 'longestWait'
      ? compare(a.waitingSince ?? NOT_WAITING, b.waitingSince ?? NOT_WAITING) || a.id - b.id
      : compare(b.updatedAt, a.updatedAt) || b.id - a.id;
