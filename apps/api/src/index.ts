import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { config, ConfigurationError, MINUTE, SECOND, type Running } from '@balcao/core';
import { createApp } from './http/app.ts';
import { createInvoke, type Invoke } from './invoke/invoke.ts';
import { offerSetup } from './offerSetup.ts';
import * as routes from './routes/index.ts';
import { serveSockets } from './sockets/serveSockets.ts';

/** How long the requests in progress get to finish. */
const GRACE = 6 * SECOND;

export async function startApi(): Promise<Running & { port: number; invoke: Invoke }> {
  const invoke = createInvoke(routes);
  const server = createServer(await createApp(invoke));
  // Longer than a proxy keeps an idle connection, or it would reuse one that we are closing.
  server.keepAliveTimeout = 95 * SECOND;
  // Long enough for the largest upload over a phone's connection.
  server.requestTimeout = 30 * MINUTE;
  const sockets = await serveSockets(server);
  const announceSetup = await offerSetup();
  const port = await listen(server);
  announceSetup(port);
  return {
    port,
    invoke,
    async stop() {
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE);
      await sockets.stop();
      clearInterval(idle);
      clearTimeout(deadline);
    },
  };
}

async function listen(server: Server): Promise<number> {
  const { PORT, HOST } = config();
  await once(server.listen(PORT, HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new ConfigurationError(
      `Cannot listen on ${HOST}:${PORT} (${error.code}). Set PORT or HOST to another.`,
    );
  });
  return (server.address() as AddressInfo).port;
}
