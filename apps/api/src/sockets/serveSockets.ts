import type { Server as HttpServer } from 'node:http';
import { socketEvents } from '@balcao/contracts';
import { authenticate, connectRedis, MINUTE, onSignal, redisName, SECOND, type Running } from '@balcao/core';
import { createAdapter } from '@socket.io/redis-adapter';
import { Server } from 'socket.io';
import { enterRooms, lockOverdue, reviewAccess, type SocketServer, type UserSocket } from './access.ts';
import { admitting } from './admitting.ts';
import { serveVisitors } from './siteChat/index.ts';
import { createSocketLimit } from './socketLimit.ts';
import { trackOnline } from './trackOnline.ts';

/** Stopping this also closes the HTTP server. */
export async function serveSockets(server: HttpServer): Promise<Running> {
  const clients = await Promise.all([connectRedis(), connectRedis()]);
  const [publisher, subscriber] = clients;
  const io: SocketServer = new Server(server, {
    adapter: createAdapter(publisher, subscriber, { key: redisName('sockets') }),
    serveClient: false,
    pingInterval: 18 * SECOND,
    pingTimeout: 18 * SECOND,
    maxHttpBufferSize: 16_384,
  });

  const takePlace = createSocketLimit();
  async function authorizeRequest(socket: UserSocket): Promise<void> {
    const token: unknown = socket.handshake.auth.token ?? socket.handshake.query.token;
    socket.data.actor = await authenticate(typeof token === 'string' ? token : '');
    takePlace(socket);
  }
  io.use(admitting(authorizeRequest));
  io.on('connection', (socket) => {
    enterRooms(socket);
    trackOnline(socket);
    socket.emit(socketEvents.ready);
  });

  const tellVisitorsOfGap = serveVisitors(io);
  function catchUp(): Promise<void> {
    tellVisitorsOfGap();
    // Changes of access may be among what was missed.
    return reviewAccess(io, {}, { refetch: true });
  }
  subscriber.on('ready', () => void catchUp());
  const subscriptions = [
    onSignal('eventsLost', catchUp),
    onSignal('accessChanged', (whose) => reviewAccess(io, whose, { refetch: true })),
  ];
  // Sessions also end by merely expiring.
  const timer = setInterval(() => void reviewAccess(io, {}, { refetch: false }), 5 * MINUTE);
  const dueDates = setInterval(() => void lockOverdue(io), SECOND);

  return {
    async stop() {
      clearInterval(timer);
      clearInterval(dueDates);
      for (const unsubscribe of subscriptions) unsubscribe();
      await io.close();
      await Promise.all(
        clients.map(async (client) => (client.status === 'ready' ? client.quit() : client.disconnect())),
      );
    },
  };
}
