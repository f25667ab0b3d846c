import type { BinaryNode, WASocket } from '@whiskeysockets/baileys';
import { isIgnored } from './addresses.ts';

/**
 * Gives a plain ack to what is nobody's conversation. Baileys answers such a `<message>` with an error, which holds
 * back the backlog, and a `<status>` not at all, for which WhatsApp ends the stream every 50 minutes.
 */
export function acknowledgeIgnored(socket: WASocket): void {
  // It fails only on a closed link, and then WhatsApp sends the stanza again.
  const acknowledge = (stanza: BinaryNode) => void socket.sendMessageAck(stanza).catch(() => {});
  const listeners = socket.ws.listeners('CB:message') as ((stanza: BinaryNode) => void)[];
  socket.ws
    .on('CB:status', acknowledge)
    .removeAllListeners('CB:message')
    .on('CB:message', (stanza: BinaryNode) => {
      if (isIgnored(stanza.attrs.from ?? '')) acknowledge(stanza);
      else for (const listener of listeners) listener(stanza);
    });
}
