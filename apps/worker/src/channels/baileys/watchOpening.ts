import { SECOND } from '@balcao/core';
import type { WASocket } from '@whiskeysockets/baileys';

const TIME_TO_OPEN = 90 * SECOND;

/** Ends a socket that gets nowhere. Baileys' keep-alive starts only after the handshake. */
export function watchOpening(socket: WASocket): void {
  // With no status code: a proxy's 401 must not be taken for WhatsApp's, which drops the keys.
  const giveUp = () => void socket.end(undefined);
  // Baileys listens for an HTTP error in place of the upgrade, which keeps `ws` from failing, and does nothing.
  socket.ws.on('unexpected-response', giveUp);
  const deadline = setTimeout(giveUp, TIME_TO_OPEN).unref();
  socket.ev.on('connection.update', ({ qr, connection }) => {
    if (qr || connection === 'open' || connection === 'close') clearTimeout(deadline);
  });
}
