import { socketEvents } from '@balcao/contracts';
import { log, markSocketAlive, markSocketClosed, now, SECOND } from '@balcao/core';
import type { UserSocket } from './access.ts';

/** Heartbeats that come faster than this are not worth a write. */
const SHORTEST_BEAT = 10 * SECOND;

/** Keeps the record of who is online, which every process can read. */
export function trackOnline(socket: UserSocket): void {
  let writes = Promise.resolve();
  let lastBeat = 0;

  // In order, so that a socket that closes at once is not left behind as open.
  function write(note: typeof markSocketAlive): void {
    writes = writes
      .then(() => note(socket.data.actor, socket.id))
      .catch((error: unknown) => log.warn({ err: error }, 'Could not record who is online'));
  }

  function beat(): void {
    if (Math.abs(now().getTime() - lastBeat) < SHORTEST_BEAT) return;
    lastBeat = now().getTime();
    write(markSocketAlive);
  }

  beat();
  socket.on(socketEvents.userStatus, beat);
  socket.on('disconnect', () => write(markSocketClosed));
}
