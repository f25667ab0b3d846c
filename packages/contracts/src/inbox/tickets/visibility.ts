import { can, type Permission } from '../../infra/access/index.ts';
import type { TicketStatus } from './ticket.ts';

interface Places {
  queueIds: readonly number[];
  connectionIds: readonly number[];
}

/** The stores that a user is limited to. A ticket is its queue's store's or, where that has none, its connection's. */
interface StoreLimit {
  storeIds: readonly number[];
  own: Places;
  /** What belongs to no store. */
  shared: Places;
}

export interface Viewer {
  userId: number;
  permissions: readonly Permission[];
  queueIds: readonly number[];
  allTicket: boolean;
  storeLimit: StoreLimit | null;
}

/** Where a ticket stands: all that decides who may see it. */
export interface TicketPlace {
  status: TicketStatus;
  userId: number | null;
  queueId: number | null;
  connectionId: number | null;
}

/** `null` among them stands for tickets with no queue, or with no connection. */
type Ids = readonly (number | null)[];

/** The tickets that a viewer may see. */
export interface TicketScope {
  own: boolean;
  queueIds: Ids | 'all';
  /** Queues in which they see only what is on certain connections. */
  parts: { queueIds: Ids; connectionIds: Ids }[];
  /** Whether that includes the tickets that a colleague is attending. */
  attended: boolean;
}

/** The one rule of who sees a ticket. Queries and socket rooms are both derived from it. */
export function ticketScopeOf(viewer: Viewer): TicketScope {
  if (!can(viewer, 'tickets.read')) return { own: false, queueIds: [], parts: [], attended: false };
  const readsAll = can(viewer, 'tickets.readAll');
  const attended = seesColleagues(viewer);
  const unqueued = attended || viewer.allTicket ? [null] : [];
  if (!viewer.storeLimit)
    return { own: true, queueIds: readsAll ? 'all' : [...viewer.queueIds, ...unqueued], parts: [], attended };

  const { own, shared } = viewer.storeLimit;
  const isMember = (queueId: number) => viewer.queueIds.includes(queueId);
  const parts = [
    // What is no store's is seen only in a queue that one was put in. A deleted connection may have been any store's.
    {
      queueIds: shared.queueIds.filter(isMember),
      connectionIds: [...own.connectionIds, ...shared.connectionIds],
    },
    { queueIds: [...(readsAll ? shared.queueIds : []), ...unqueued], connectionIds: own.connectionIds },
  ];
  return { own: true, queueIds: readsAll ? own.queueIds : own.queueIds.filter(isMember), parts, attended };
}

export function canSeeTicket(
  viewer: Viewer,
  { status, userId, queueId, connectionId }: TicketPlace,
): boolean {
  const { own, queueIds, parts, attended } = ticketScopeOf(viewer);
  if (own && userId === viewer.userId) return true;
  if (status === 'open' && !attended) return false;
  return (
    queueIds === 'all' ||
    queueIds.includes(queueId) ||
    parts.some((part) => part.queueIds.includes(queueId) && part.connectionIds.includes(connectionId))
  );
}

/** Of the tickets that they see, a user is alerted by their own and by the waiting ones. */
export const isAlertedBy = (
  { status, userId }: Pick<TicketPlace, 'status' | 'userId'>,
  viewerId: number,
): boolean => status === 'pending' || (status === 'open' && userId === viewerId);

export const seesColleagues = (user: { permissions: readonly string[] }): boolean =>
  can(user, 'tickets.peek') || can(user, 'tickets.readAll');
