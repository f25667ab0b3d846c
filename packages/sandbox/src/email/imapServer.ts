import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import type { MailAccounts } from './accounts.ts';
import { serveImap } from './imapSession.ts';

export async function startImapServer(accounts: MailAccounts) {
  const sockets = new Set<Socket>();
  let realPort: number | undefined;
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)).on('error', () => {}));
    if (realPort)
      pipeline(socket, connect({ host: '127.0.0.1', port: realPort, noDelay: true }), socket, () => {});
    else serveImap(socket, accounts);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    /** Passes every new link on to a real server on this machine or, with no port, answers them again. */
    relayTo: (port?: number) => void (realPort = port),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
