import { randomInt } from 'node:crypto';
import net from 'node:net';

/** Why nothing can listen there, if that is so. */
export function listenError(port: number, host?: string): Promise<NodeJS.ErrnoException | undefined> {
  return new Promise((resolve) => {
    const server = net.createServer().on('error', resolve);
    server.listen({ port, host }, () => server.close(() => resolve(undefined)));
  });
}

/** Below the range of outgoing connections, one of which could take the port while its owner restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(11_000, 18_000);
    const error = await listenError(port, '127.0.0.1');
    if (!error) return port;
    if (error.code !== 'EADDRINUSE') throw error;
  }
}
