import type { Address } from '@balcao/core';
import { isLidUser, jidDecode, jidNormalizedUser, toNumber, type proto } from '@whiskeysockets/baileys';
import { buildMergedTcTokenIndexWrite } from '@whiskeysockets/baileys/lib/Utils/tc-token-utils.js';
import { jidOf } from '../addresses.ts';
import type { Link } from '../link.ts';

// What the history tells about people is kept with the link's keys, and goes when they do.

/** A key type of our own. Names and chats come in different files, in any order. */
const NAME = 'push-name';

export async function keepNames({ socket }: Link, names: proto.IPushname[]): Promise<void> {
  const byJid = Object.fromEntries(names.map(({ id, pushname }) => [id ?? '', pushname]));
  await socket.authState.keys.set({ [NAME]: byJid } as object);
}

export async function nameOf({ socket }: Link, { number, lid }: Address): Promise<string | undefined> {
  const jids = [number && jidOf({ number }), lid && jidOf({ lid })].flatMap((jid) => jid || []);
  const names: Record<string, unknown> = await socket.authState.keys.get(NAME as never, jids);
  return Object.values(names).find((name) => typeof name === 'string');
}

export const keepNumbers = ({ socket }: Link, pairs: proto.IPhoneNumberToLIDMapping[]): Promise<void> =>
  socket.signalRepository.lidMapping.storeLIDPNMappings(
    pairs.flatMap(({ lidJid: lid, pnJid: pn }) => (lid && pn ? [{ lid, pn }] : [])),
  );

/** The known numbers of the LIDs among these addresses. */
export async function numbersFor(
  { socket }: Link,
  jids: (string | null | undefined)[],
): Promise<Record<string, string>> {
  const numbers: Record<string, string> = {};
  for (const jid of new Set(jids)) {
    const known = jid && isLidUser(jid) && (await socket.signalRepository.lidMapping.getPNForLID(jid));
    if (known) numbers[jidDecode(jid)?.user ?? ''] = jidDecode(known)?.user ?? '';
  }
  return numbers;
}

/** Without a chat's token, WhatsApp takes our next message for one to a stranger. */
export async function keepChatKeys(link: Link, conversation: proto.IConversation): Promise<void> {
  const { id, tcToken, tcTokenTimestamp, tcTokenSenderTimestamp } = conversation;
  const { keys } = link.socket.authState;
  const [lidJid, pnJid] = isLidUser(id ?? '') ? [id, conversation.pnJid] : [conversation.lidJid, id];
  await keepNumbers(link, [{ lidJid, pnJid }]);
  if (!tcToken?.length) return;

  const jid = jidNormalizedUser(lidJid ?? id ?? '');
  const { [jid]: known } = await keys.get('tctoken', [jid]);
  const timestamp = toNumber(tcTokenTimestamp);
  if (Number(known?.timestamp ?? 0) >= timestamp) return;
  const senderTimestamp = toNumber(tcTokenSenderTimestamp) || known?.senderTimestamp;
  const entry = { token: Buffer.from(tcToken), timestamp: String(timestamp), senderTimestamp };
  await keys.set({ tctoken: { [jid]: entry, ...(await buildMergedTcTokenIndexWrite(keys, [jid])) } });
}
