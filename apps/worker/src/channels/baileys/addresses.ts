import type { Address } from '@balcao/core';
import {
  areJidsSameUser,
  isJidMetaAI,
  isJidNewsletter,
  isJidStatusBroadcast,
  jidDecode,
  jidEncode,
} from '@whiskeysockets/baileys';

export const isOurs = (jid: string, me: { id: string; lid?: string }): boolean =>
  areJidsSameUser(jid, me.id) || (me.lid !== undefined && areJidsSameUser(jid, me.lid));

/** Status updates, channels, Meta's assistant and WhatsApp's own notices, from the number 0, are nobody's conversation. */
export const isIgnored = (jid: string): boolean =>
  Boolean(isJidStatusBroadcast(jid) || isJidNewsletter(jid) || isJidMetaAI(jid)) ||
  jidDecode(jid)?.user === '0';

/** All that these forms of one address say, with the number that `numbers` holds for a lone LID. */
export function addressOf(
  jids: (string | null | undefined)[],
  numbers: Record<string, string> = {},
): Address {
  const address: Address = {};
  for (const jid of jids) {
    const { user, server } = jidDecode(jid ?? undefined) ?? {};
    if (!user) continue;
    if (server === 'g.us') address.group ??= user;
    else if (server === 'lid' || server === 'hosted.lid') address.lid ??= user;
    else if (server === 's.whatsapp.net' || server === 'c.us' || server === 'hosted') address.number ??= user;
  }
  const number = address.number ?? numbers[address.lid ?? ''];
  return number ? { ...address, number } : address;
}

/** The LID where there is one, since that is what WhatsApp now keys its sessions by. */
export function jidOf({ group, lid, number }: Address): string {
  if (group) return jidEncode(group, 'g.us');
  return lid ? jidEncode(lid, 'lid') : jidEncode(number ?? '', 's.whatsapp.net');
}

/** The name that a person gave themselves. WhatsApp writes a dash where it has none. */
export const ownNameIn = (pushName?: string | null): string | undefined =>
  pushName && pushName !== '-' ? pushName : undefined;
