import { can, type Profile } from '../../infra/access/index.ts';
import type { TicketStatus } from './ticket.ts';

export interface Viewer {
  userId: number;
  profile: Profile;
  queueIds: readonly number[];
  allTicket: boolean;
}

/** Where a ticket stands: all that decides who may see it. */
export interface TicketPlace {
  status: TicketStatus;
  userId: number | null;
  queueId: number | null;
}

/** The tickets that a viewer may see beside their own. */
export interface TicketScope {
  /** `null` among them stands for tickets with no queue. */
  queueIds: readonly (number | null)[] | 'all';
  /** Whether that includes the tickets that a colleague is attending. */
  attended: boolean;
}

/** The one rule of who sees a ticket. Queries and socket rooms are both derived from it. */
export function ticketScopeOf(viewer: Viewer): TicketScope {
  if (viewer.profile === 'admin') return { queueIds: 'all', attended: true };
  const attended = can(viewer, 'tickets:peek');
  return { queueIds: attended || viewer.allTicket ? [...viewer.queueIds, null] : viewer.queueIds, attended };
}

export function canSeeTicket(viewer: Viewer, ticket: TicketPlace): boolean {
  if (ticket.userId === viewer.userId) return true;
  const { queueIds, attended } = ticketScopeOf(viewer);
  return (queueIds === 'all' || queueIds.includes(ticket.queueId)) && (attended || ticket.status !== 'open');
}

/** Of the tickets that they see, a user is alerted by their own and by the waiting ones. */
export const isAlertedBy = ({ status, userId }: TicketPlace, viewerId: number): boolean =>
  status === 'pending' || (status === 'open' && userId === viewerId);
