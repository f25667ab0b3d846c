import { can, ticketScopeOf, type Permission, type TicketPlace, type Viewer } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';

type Id = number | null;
export type ConnectionRight = 'connections.reconnect' | 'connections.manage';

/** Socket rooms, within a company. The server alone decides who is in them. */
export const room = {
  everyone: 'everyone',
  holders: (permission: Permission) => `may:${permission}`,
  /** Those who both use tasks and read contacts. */
  contactTasks: 'contactTasks',
  /** People who administer connections. No API key is shown their tokens. */
  connectionTokens: 'connectionTokens',
  /** Admins of a company past its due date, who hear of nothing but its payment. */
  locked: 'locked',
  supers: 'supers',
  user: (userId: number) => `user:${userId}`,
  /** The user, and no API key of theirs. */
  person: (userId: number) => `person:${userId}`,
  session: (sessionId: string) => `session:${sessionId}`,
};

const ticketRoom = {
  all: 'tickets',
  own: (userId: number) => `tickets:user:${userId}`,
  /** `isAttended` is for the open tickets, and its opposite for the pending and closed ones. */
  at: (isAttended: boolean, queueId: Id, connectionId: Id | 'any') =>
    `tickets:${isAttended}:${queueId}:${connectionId}`,
};

const connectionRoom = (right: ConnectionRight, queueId: Id | 'any', storeId: Id | 'any') =>
  `${right}:${queueId}:${storeId}`;

/** With no company, the rooms span the platform. */
export const inCompany = (companyId: number | null, rooms: readonly string[]): string[] =>
  rooms.map((name) => `${companyId ?? 'platform'}:${name}`);

export const platformRoomsOf = (actor: UserActor): string[] =>
  actor.lapsedOn || actor.needsTwoStep ? [] : [room.everyone, ...(actor.super ? [room.supers] : [])];

export function roomsOf(actor: UserActor): string[] {
  if (actor.needsTwoStep) return [room.session(actor.sessionId)];
  if (actor.lapsedOn) return [room.locked, room.session(actor.sessionId)];
  return [
    ...platformRoomsOf(actor),
    room.user(actor.userId),
    ...(actor.key ? [] : [room.person(actor.userId)]),
    room.session(actor.sessionId),
    ...actor.permissions.map(room.holders),
    ...(can(actor, 'tasks.manage') && can(actor, 'contacts.read') ? [room.contactTasks] : []),
    ...(can(actor, 'connections.administer') && !actor.key ? [room.connectionTokens] : []),
    ...ticketRoomsOf(actor),
    ...(['connections.reconnect', 'connections.manage'] as const).flatMap((right) =>
      can(actor, right) ? connectionRoomsOf(actor, right) : [],
    ),
  ];
}

function ticketRoomsOf(viewer: Viewer): string[] {
  const { own, queueIds, parts, attended } = ticketScopeOf(viewer);
  if (queueIds === 'all') return [ticketRoom.all];
  const places = [{ queueIds, connectionIds: ['any'] as const }, ...parts].flatMap((part) =>
    part.queueIds.flatMap((queueId) =>
      part.connectionIds.map((connectionId) => [queueId, connectionId] as const),
    ),
  );
  return [
    ...(own ? [ticketRoom.own(viewer.userId)] : []),
    ...(attended ? [false, true] : [false]).flatMap((isAttended) =>
      places.map((place) => ticketRoom.at(isAttended, ...place)),
    ),
  ];
}

export const viewersOf = ({ status, userId, queueId, connectionId }: TicketPlace): string[] => [
  ticketRoom.all,
  ticketRoom.at(status === 'open', queueId, 'any'),
  ticketRoom.at(status === 'open', queueId, connectionId),
  ...(userId === null ? [] : [ticketRoom.own(userId)]),
];

/** One reaches the connections that share a queue, unless they are another store's. A store's manager reaches all of its own. */
export function connectionRoomsOf(viewer: Viewer, right: ConnectionRight): string[] {
  const storeIds = viewer.storeLimit?.storeIds;
  const reached = storeIds ? [...storeIds, null] : ['any' as const];
  return [
    ...viewer.queueIds.flatMap((queueId) =>
      reached.map((storeId) => connectionRoom(right, queueId, storeId)),
    ),
    ...(storeIds && can(viewer, 'tickets.readAll')
      ? storeIds.map((storeId) => connectionRoom(right, 'any', storeId))
      : []),
  ];
}

export const usersOfConnection = (
  right: ConnectionRight,
  queueIds: readonly number[],
  storeId: Id,
): string[] => [
  connectionRoom(right, 'any', storeId),
  ...queueIds.flatMap((queueId) => [
    connectionRoom(right, queueId, 'any'),
    connectionRoom(right, queueId, storeId),
  ]),
];
