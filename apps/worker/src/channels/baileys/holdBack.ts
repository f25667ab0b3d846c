import type { BinaryNode, WASocket } from '@whiskeysockets/baileys';

/** Lets Baileys see a stanza, and so acknowledge it, only once `before` has done with it, and never if that fails. */
export function holdBack(
  { ws }: WASocket,
  event: string,
  before: (stanza: BinaryNode) => Promise<void> | undefined,
): void {
  const listeners = ws.listeners(event) as ((stanza: BinaryNode) => void)[];
  ws.removeAllListeners(event).on(event, (stanza: BinaryNode) => {
    const release = () => listeners.forEach((listener) => listener(stanza));
    const work = before(stanza);
    // A failure has closed the link, and WhatsApp sends again what was not acknowledged.
    if (work) work.then(release, () => {});
    else release();
  });
}
