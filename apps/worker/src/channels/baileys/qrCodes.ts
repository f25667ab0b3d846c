import { randomBytes } from 'node:crypto';
import type { BinaryNode, WASocket } from '@whiskeysockets/baileys';
import { isPaired } from './pairing.ts';

const SECRET_FIELD = 3;

/** WhatsApp may retire the secret inside a QR code. Baileys neither acknowledges that nor makes a new one. */
export function showQrCodes(socket: WASocket, show: (qrcode: string) => void): void {
  const { creds } = socket.authState;
  let current: string | undefined;
  const showCurrent = () => {
    if (current && !isPaired(creds))
      show(current.split(',').with(SECRET_FIELD, creds.advSecretKey).join(','));
  };

  socket.ev.on('connection.update', ({ qr }) => {
    if (!qr) return;
    current = qr;
    showCurrent();
  });
  socket.ws.on(
    'CB:notification,type:companion_reg_refresh',
    ({ attrs: { id = '', from = '', type = '' } }: BinaryNode) => {
      if (isPaired(creds)) return;
      // Once a pairing code has been typed, the secret is the one agreed with the phone.
      if (!creds.registered) creds.advSecretKey = randomBytes(32).toString('base64');
      showCurrent();
      socket.sendNode({ tag: 'ack', attrs: { id, to: from, class: 'notification', type } }).catch(() => {});
    },
  );
}
