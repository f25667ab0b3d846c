import { advanceMailboxCursor, config, DAY, openMailboxCursor, type Lease, type Mailbox } from '@balcao/core';
import type { ImapFlow, SearchObject } from 'imapflow';
import { MailNotGiven } from './downloadMail.ts';
import { fetchMail, type Reading } from './fetchMail.ts';

export interface Watcher {
  /** How often the next mail has failed. It outlasts the link. */
  failures: { uid: number; count: number };
  onOpen(): void;
  onArrival(): void;
  onCaughtUp(): void;
}

async function searchUids({ client }: Reading, criteria: SearchObject): Promise<number[]> {
  const found = await client.search(criteria, { uid: true });
  if (!found) throw new Error('The server refused a search');
  return found;
}

async function unreadUids(reading: Reading): Promise<number[]> {
  const { lastUid, rescansUntil, readAt } = reading.cursor;
  // The server goes by whole days, in a time zone of its own.
  const since = new Date(readAt.getTime() - 3 * DAY);
  const renumbered =
    lastUid < rescansUntil ? await searchUids(reading, { uid: `${lastUid + 1}:${rescansUntil}`, since }) : [];
  const known = Math.max(lastUid, rescansUntil);
  // A range that ends in `*` always includes the last mail.
  const newer = (await searchUids(reading, { uid: `${known + 1}:*` })).filter((uid) => uid > known);
  return [...renumbered, ...newer].toSorted((a, b) => a - b);
}

async function catchUp(reading: Reading, watcher: Watcher): Promise<void> {
  const { lease, cursor } = reading;
  for (const uid of await unreadUids(reading)) {
    const count = watcher.failures.uid === uid ? watcher.failures.count : 0;
    const mail = await fetchMail(reading, uid, count).catch((error: unknown) => {
      if (error instanceof MailNotGiven) watcher.failures = { uid, count: count + 1 };
      throw error;
    });
    await advanceMailboxCursor(lease, uid, mail);
    cursor.lastUid = uid;
    if (mail) watcher.onArrival();
  }
  if (cursor.lastUid >= cursor.rescansUntil) return;
  await advanceMailboxCursor(lease, cursor.rescansUntil);
  cursor.lastUid = cursor.rescansUntil;
}

/** Stores the inbox's new mail, and changes nothing in it. It ends only by failing, at the latest when the link does. */
export async function watchInbox(
  lease: Lease,
  mailbox: Mailbox,
  client: ImapFlow,
  watcher: Watcher,
): Promise<never> {
  const { uidValidity, uidNext, exists } = await client.mailboxOpen('INBOX', { readOnly: true });
  // A few servers do not tell the next UID.
  const highestUid = uidNext
    ? uidNext - 1
    : exists && ((await client.fetchOne('*', { uid: true })) || undefined)?.uid;
  if (highestUid === undefined) throw new Error('The server told no UID');
  const cursor = await openMailboxCursor(lease, {
    address: mailbox.address,
    validity: `${mailbox.store} ${uidValidity}`,
    highestUid,
  });
  watcher.onOpen();

  let news = Promise.withResolvers<void>();
  const wake = () => news.resolve();
  client.on('exists', wake).on('close', wake);
  // Some servers have no IDLE, and some forget to tell.
  const poll = setInterval(wake, config().MAILBOX_POLL_MS);
  try {
    for (;;) {
      news = Promise.withResolvers();
      await catchUp({ lease, mailbox, client, cursor }, watcher);
      watcher.onCaughtUp();
      await news.promise;
    }
  } finally {
    clearInterval(poll);
  }
}
