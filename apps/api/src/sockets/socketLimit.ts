import { AppError, config } from '@balcao/core';
import type { UserSocket } from './access.ts';

/** Gives the function that takes one of a user's places in this process, until the socket closes. */
export function createSocketLimit(): (socket: UserSocket) => void {
  const open = new Map<number, Set<UserSocket>>();
  return (socket) => {
    const { userId } = socket.data.actor;
    const own = open.get(userId) ?? new Set();
    if (own.size >= config().MAX_USER_SOCKETS) throw new AppError('ERR_TOO_MANY_SOCKETS');
    // It closed while its token was being checked, so nothing would free its place.
    if (socket.conn.readyState !== 'open') return;

    open.set(userId, own.add(socket));
    const free = () => {
      if (own.delete(socket) && own.size === 0) open.delete(userId);
    };
    socket.once('disconnect', free).conn.once('close', free);
  };
}
