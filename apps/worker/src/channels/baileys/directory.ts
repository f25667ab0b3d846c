import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type Address, type Profile } from '@balcao/core';
import { jidDecode, type Contact } from '@whiskeysockets/baileys';
import { addressOf, jidOf } from './addresses.ts';
import { fetchFromWhatsApp } from './downloads.ts';
import type { Link } from './link.ts';

// What WhatsApp knows about people.

const ADDRESS_BOOK = 'critical_unblock_low';

/** No picture, or one that its owner hides from us. */
const NO_PICTURE = [401, 403, 404];

export async function checkNumber(link: Link, number: string): Promise<string | null> {
  const accounts = await link.whileOpen(link.socket.onWhatsApp(number));
  // No list at all is a query that timed out, not a number that is unknown.
  if (!accounts) throw new Error('WhatsApp did not answer whether the number exists');
  return jidDecode(accounts.find(({ exists }) => exists)?.jid)?.user ?? null;
}

export async function fetchProfile(link: Link, address: Address): Promise<Profile> {
  const jid = jidOf(address);
  const subject = address.group && (await link.whileOpen(link.groups.metadataOf(jid))).subject;
  const url = await link
    .whileOpen(link.socket.profilePictureUrl(jid, 'preview', 15 * SECOND))
    .catch((error: unknown) => {
      if (!NO_PICTURE.includes(Number((error as { data?: unknown }).data))) throw error;
    });
  if (!url?.startsWith('https://')) return { subject };
  const { ok, body } = await fetchFromWhatsApp(url);
  if (!ok || !body) throw new Error('The picture could not be fetched');
  return { subject, picture: body as AsyncIterable<Uint8Array> };
}

/** Asks for the phone's contacts from the beginning, so that none need be kept here until somebody imports them. */
export async function readAddressBook(link: Link): Promise<{ name: string; number: string }[]> {
  const { socket } = link;
  const names = new Map<string, string>();
  const collect = (contacts: Contact[]) => {
    for (const { id, phoneNumber, name } of contacts) {
      const { number } = addressOf([phoneNumber, id]);
      if (number) names.set(number, name ?? '');
    }
  };
  const { keys, creds } = socket.authState;
  // Under the lock of Baileys' own syncs: one in between would put the version back, and hide all but the news.
  const syncFromTheStart = () =>
    keys.transaction(async () => {
      await keys.set({ 'app-state-sync-version': { [ADDRESS_BOOK]: null } });
      await socket.resyncAppState([ADDRESS_BOOK], false);
    }, creds.me?.id ?? '');
  socket.ev.on('contacts.upsert', collect);
  try {
    // Until the phone has shared the book's key, Baileys reads nothing and does not say so.
    for (const pause of [0, SECOND, 2 * SECOND]) {
      await sleep(pause);
      await link.whileOpen(syncFromTheStart());
      socket.ev.flush();
      if (names.size > 0) break;
    }
  } finally {
    socket.ev.off('contacts.upsert', collect);
  }
  return [...names].map(([number, name]) => ({ name, number }));
}
