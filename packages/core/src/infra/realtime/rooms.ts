import { can, ticketScopeOf, type TicketPlace } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';

/** Socket rooms, within a company. The server alone decides who is in them. */
export const room = {
  everyone: 'everyone',
  admins: 'admins',
  /** Admins of a company past its due date, who hear of nothing but its payment. */
  locked: 'locked',
  supers: 'supers',
  user: (userId: number) => `user:${userId}`,
  session: (sessionId: string) => `session:${sessionId}`,
  /** Those who see the queue's pending and closed tickets. */
  queue: (queueId: number | null) => `queue:${queueId}`,
  /** Those who also see the ones that colleagues are attending. */
  queueLeaders: (queueId: number | null) => `queue:${queueId}:leaders`,
  /** Those of its members who manage its connections. */
  queueManagers: (queueId: number) => `queue:${queueId}:managers`,
};

/** With no company, the rooms span the platform. */
export const inCompany = (companyId: number | null, rooms: readonly string[]): string[] =>
  rooms.map((name) => `${companyId ?? 'platform'}:${name}`);

export const platformRoomsOf = (actor: UserActor): string[] =>
  actor.lapsedOn ? [] : [room.everyone, ...(actor.super ? [room.supers] : [])];

export function roomsOf(actor: UserActor): string[] {
  if (actor.lapsedOn) return [room.locked, room.session(actor.sessionId)];
  const own = [...platformRoomsOf(actor), room.user(actor.userId), room.session(actor.sessionId)];
  const { queueIds, attended } = ticketScopeOf(actor);
  if (queueIds === 'all') return [...own, room.admins];
  return [
    ...own,
    ...queueIds.map(room.queue),
    ...(attended ? queueIds.map(room.queueLeaders) : []),
    ...(can(actor, 'connections:manage') ? actor.queueIds.map(room.queueManagers) : []),
  ];
}

export const viewersOf = ({ status, userId, queueId }: TicketPlace): string[] => [
  room.admins,
  status === 'open' ? room.queueLeaders(queueId) : room.queue(queueId),
  ...(userId === null ? [] : [room.user(userId)]),
];
