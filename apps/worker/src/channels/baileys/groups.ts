import { MINUTE } from '@balcao/core';
import type { BinaryNode, GroupMetadata, WASocket } from '@whiskeysockets/baileys';

const KEPT_FOR = 5 * MINUTE;

/** Without this, every message to a group asks WhatsApp for its members first. */
export function cacheGroups(socket: WASocket) {
  const known = new Map<string, GroupMetadata>();
  socket.ws.on('CB:notification,type:w:gp2', ({ attrs }: BinaryNode) => known.delete(attrs.from ?? ''));
  return {
    async metadataOf(jid: string): Promise<GroupMetadata> {
      const cached = known.get(jid);
      if (cached) return cached;
      const metadata = await socket.groupMetadata(jid);
      known.set(jid, metadata);
      setTimeout(() => known.delete(jid), KEPT_FOR).unref();
      return metadata;
    },
  };
}

export type Groups = ReturnType<typeof cacheGroups>;
