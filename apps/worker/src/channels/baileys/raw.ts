import { proto } from '@whiskeysockets/baileys';

/** A stored message's raw form, unless it has none or that is the Cloud API's JSON. */
export const decodeRaw = (raw: Buffer | null): proto.WebMessageInfo | undefined =>
  raw?.length && raw.toString('latin1', 0, 1) !== '{' ? proto.WebMessageInfo.decode(raw) : undefined;
