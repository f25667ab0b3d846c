import { socketEvents } from '@balcao/contracts';
import { actorOfSession, AppError, inCompany, platformRoomsOf, roomsOf, type UserActor } from '@balcao/core';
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
  for (const socket of concerned) {
    try {
      socket.data.actor = await actorOfSession(socket.data.actor.sessionId);
      if (socket.disconnected) continue;
      enterRooms(socket);
      if (refetch) socket.emit(socketEvents.gap);
    } catch (error) {
      // When its rights cannot be read, drop only the transport: the client then tries again by itself.
      if (error instanceof AppError) socket.disconnect();
      else socket.conn.close();
    }
  }
}
