import { socketEvents } from '@balcao/contracts';
import {
  actorOfSession,
  AppError,
  hasCome,
  inCompany,
  platformRoomsOf,
  roomsOf,
  type UserActor,
} from '@balcao/core';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';

interface SocketData {
  actor: UserActor;
}

export type SocketServer = Server<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, SocketData>;
export type UserSocket = Socket<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, SocketData>;

/** Puts the socket in its user's rooms and no others. What a client asks to join plays no part. */
export function enterRooms(socket: UserSocket): void {
  const { actor } = socket.data;
  const rooms = [...inCompany(actor.companyId, roomsOf(actor)), ...inCompany(null, platformRoomsOf(actor))];
  for (const name of socket.rooms) if (name !== socket.id && !rooms.includes(name)) void socket.leave(name);
  void socket.join(rooms);
}

/** Reads anew the rights of this process's sockets: a user's, a company's, a plan's, or all. */
export async function reviewAccess(
  io: SocketServer,
  whose: { companyId?: number; userId?: number; planId?: number },
  { refetch }: { refetch: boolean },
): Promise<void> {
  const concerned = [...io.sockets.sockets.values()].filter(({ data: { actor } }) => {
    const { companyId = actor.companyId, userId = actor.userId, planId = actor.planId } = whose;
    return companyId === actor.companyId && userId === actor.userId && planId === actor.planId;
  });
  for (const socket of concerned) await review(socket, refetch);
}

/** Nothing is written when a due date passes, so no signal tells of it. */
export async function lockOverdue(io: SocketServer): Promise<void> {
  const overdue = [...io.sockets.sockets.values()].filter(({ data }) => hasCome(data.actor.locksAt));
  for (const socket of overdue) await review(socket, true);
}

async function review(socket: UserSocket, refetch: boolean): Promise<void> {
  const { sessionId, lapsedOn } = socket.data.actor;
  try {
    socket.data.actor = await actorOfSession(sessionId);
    if (socket.disconnected) return;
    enterRooms(socket);
    if (refetch || socket.data.actor.lapsedOn !== lapsedOn) socket.emit(socketEvents.gap);
  } catch (error) {
    // When its rights cannot be read, drop only the transport: the client then tries again by itself.
    if (error instanceof AppError) socket.disconnect();
    else socket.conn.close();
  }
}
