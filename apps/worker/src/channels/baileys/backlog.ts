import { SECOND } from '@balcao/core';
import type { BinaryNode, WASocket } from '@whiskeysockets/baileys';

/** What Baileys asks for. */
const BATCH = 100;
const STALLED_AFTER = 5 * SECOND;

/**
 * WhatsApp hands over what waited for a number in batches, and sends nothing live until the last is out.
 * Baileys asks only for the first.
 */
export function pullWholeBacklog(socket: WASocket): void {
  let received = 0;
  let stall: NodeJS.Timeout | undefined;

  function askForMore(): void {
    received = 0;
    const batch = { tag: 'offline_batch', attrs: { count: String(BATCH) } };
    socket.sendNode({ tag: 'ib', attrs: {}, content: [batch] }).catch(() => {});
  }

  function count(frame: BinaryNode | Uint8Array): void {
    if (frame instanceof Uint8Array || !frame.attrs.offline) return;
    // In case a batch comes short. It is armed again only by more of the backlog.
    stall = stall?.refresh() ?? setTimeout(askForMore, STALLED_AFTER).unref();
    if (++received === BATCH) askForMore();
  }

  socket.ws.on('frame', count).once('CB:ib,,offline', () => {
    clearTimeout(stall);
    socket.ws.off('frame', count);
  });
}
