import type { Ticket, TicketStatus } from '@balcao/contracts';

export interface Filter {
  showAll: boolean;
  /** None means every queue. */
  queueIds: number[];
}

export interface ListView extends Filter {
  status: TicketStatus;
  viewerId: number;
}

export const asQuery = ({ showAll, queueIds }: Filter) => ({
  showAll,
  queueIds: queueIds.length > 0 ? queueIds : undefined,
});

/** The server's filter, for a ticket that the server has already found to be the viewer's to see. */
export const belongsIn = (view: ListView, { status, userId, queueId }: Ticket): boolean =>
  status === view.status &&
  (view.showAll || status !== 'open' || userId === view.viewerId) &&
  (view.queueIds.length === 0 || queueId === null || view.queueIds.includes(queueId));

export const inListOrder = (a: Ticket, b: Ticket): number =>
  Date.parse(b.updatedAt) - Date.parse(a.updatedAt) || b.id - a.id;
