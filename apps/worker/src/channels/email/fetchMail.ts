import { createHash } from 'node:crypto';
import {
  config,
  DAY,
  findSeenMails,
  fromNow,
  log,
  now,
  type FetchedMail,
  type Lease,
  type Mailbox,
  type MailboxCursor,
} from '@balcao/core';
import type { ImapFlow } from 'imapflow';
import type { ParsedMail } from 'mailparser';
import { payloadOf } from './arrival.ts';
import { headerOf, messageIdsIn } from './headers.ts';
import { HEADER_BYTES, parseHeaders, parseMail } from './parseMail.ts';
import { readMail, type Fetched } from './readMail.ts';

export interface Reading {
  lease: Lease;
  mailbox: Mailbox;
  client: ImapFlow;
  cursor: MailboxCursor;
}

/** A mail that is too large, or that the server or the parser fails on, is known by its headers alone. */
async function download({ client, lease }: Reading, uid: number, size: number, isGivenUp: boolean) {
  const fetch = async (source: true | { maxLength: number }) =>
    ((await client.fetchOne(String(uid), { source }, { uid: true })) || undefined)?.source;
  const { MAX_MAIL_BYTES, MAX_UPLOAD_BYTES } = config();
  const limit = Math.min(MAX_MAIL_BYTES, MAX_UPLOAD_BYTES);
  if (isGivenUp || size > limit) {
    const start = await fetch({ maxLength: HEADER_BYTES }).catch((error: unknown) => {
      if (!isGivenUp || !client.usable) throw error;
    });
    const mail = await parseHeaders(start ?? Buffer.alloc(0));
    return { mail, setAside: isGivenUp ? 'unreadable' : 'tooLarge' } as const;
  }
  const source = await fetch({ maxLength: limit + HEADER_BYTES });
  // If it has just been deleted, the next search will not list it.
  if (!source) throw new Error('The server gave no mail');
  try {
    return { mail: await parseMail(source) };
  } catch {
    log.warn({ connectionId: lease.connectionId, uid }, 'A mail cannot be read, and is set aside');
    return { mail: await parseHeaders(source), setAside: 'unreadable' } as const;
  }
}

const hashOf = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

/** The same for each copy of one mail. A Message-ID is not enough: some programs give none, and some the same to all. */
function digestOf(mail: ParsedMail, fallback: unknown): string {
  const headers = ['message-id', 'from', 'date', 'subject'].map((name) => headerOf(mail, name));
  const files = mail.attachments.map(({ checksum }) => checksum);
  return hashOf(headers, mail.text?.trim(), files, headers[0] || headers[2] ? '' : fallback);
}

/** Gives nothing for a mail that is gone, was stored before, or is older than the connection. */
export async function fetchMail(
  reading: Reading,
  uid: number,
  isGivenUp: boolean,
): Promise<FetchedMail | undefined> {
  const { lease, mailbox, client, cursor } = reading;
  const listed = await client.fetchOne(
    String(uid),
    { size: true, internalDate: true, flags: true },
    { uid: true },
  );
  if (!listed) {
    // A server that refuses gives the same nothing as one that no longer has it.
    if (isGivenUp) return undefined;
    throw new Error('The server gave no mail');
  }
  const arrivedAt = listed.internalDate instanceof Date ? listed.internalDate : now();
  const { mail, setAside } = await download(reading, uid, listed.size ?? 0, isGivenUp);
  const startedAt = Math.floor(cursor.startedAt.getTime() / 1000) * 1000;
  if (uid <= cursor.rescansUntil && Math.min(Number(arrivedAt), Number(mail.date ?? arrivedAt)) < startedAt)
    return undefined;

  const [messageId] = messageIdsIn(headerOf(mail, 'message-id'));
  const digests: [string, string] = [digestOf(mail, arrivedAt), hashOf(messageId)];
  const seen = await findSeenMails(lease, digests);
  if (seen.includes(digests[0])) return undefined;

  const fetched: Fetched = {
    mail,
    setAside,
    arrivedAt,
    channelId: messageId && seen.length === 0 ? messageId : digests[0],
    isLate:
      arrivedAt < fromNow(-DAY) ||
      Number(arrivedAt) <= Number(cursor.restoredAt) ||
      listed.flags?.has('\\Answered') === true,
  };
  const events = await readMail(lease, mailbox, fetched);
  const fileIds = events.flatMap((event) =>
    event.type === 'message'
      ? [event, ...(event.attachments ?? [])].flatMap(({ fileId }) => fileId ?? [])
      : [],
  );
  return { digests, payload: payloadOf(events), fileIds, arrivedAt };
}
