import { createHash } from 'node:crypto';
import {
  DAY,
  findSeenMails,
  fromNow,
  log,
  type FetchedMail,
  type Lease,
  type Mailbox,
  type MailboxCursor,
} from '@balcao/core';
import type { ImapFlow } from 'imapflow';
import type { ParsedMail } from 'mailparser';
import { payloadOf } from './arrival.ts';
import { downloadMail } from './downloadMail.ts';
import { headerOf, messageIdsIn } from './headers.ts';
import { readMail, type Fetched } from './readMail.ts';

export interface Reading {
  lease: Lease;
  mailbox: Mailbox;
  client: ImapFlow;
  cursor: MailboxCursor;
}

const hashOf = (...parts: unknown[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

/** The same for each copy of one mail. A Message-ID is not enough: some programs give none, and some the same to all. */
function digestOf(mail: ParsedMail, fallback: unknown): string {
  const headers = ['message-id', 'from', 'date', 'subject'].map((name) => headerOf(mail, name));
  const files = mail.attachments.map(({ checksum }) => checksum);
  return hashOf(headers, mail.text?.trim(), files, headers[0] || headers[2] ? '' : fallback);
}

/** Gives nothing for a mail that was stored before, or is older than the connection. */
export async function fetchMail(
  reading: Reading,
  uid: number,
  failures: number,
): Promise<FetchedMail | undefined> {
  const { lease, mailbox, client, cursor } = reading;
  const { mail, setAside, arrivedAt, isAnswered = false } = await downloadMail(client, uid, failures);
  if (setAside) log.warn({ connectionId: lease.connectionId, uid, setAside }, 'A mail is set aside');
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
    isLate: arrivedAt < fromNow(-DAY) || Number(arrivedAt) <= Number(cursor.restoredAt) || isAnswered,
  };
  const events = await readMail(lease, mailbox, fetched);
  const fileIds = events.flatMap((event) =>
    event.type === 'message'
      ? [event, ...(event.attachments ?? [])].flatMap(({ fileId }) => fileId ?? [])
      : [],
  );
  return { digests, payload: payloadOf(events), fileIds, arrivedAt };
}
