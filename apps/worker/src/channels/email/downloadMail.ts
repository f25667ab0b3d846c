import { config, now } from '@balcao/core';
import type { ImapFlow } from 'imapflow';
import { HEADER_BYTES, parseHeaders, parseMail } from './parseMail.ts';
import type { Fetched } from './readMail.ts';

/** How often the whole of a mail is asked for, each time on a new link. Its headers then get one try. */
const TRIES = 3;

/** The server did not give the mail. No other failure counts against it. */
export class MailNotGiven extends Error {}

export interface Download extends Pick<Fetched, 'mail' | 'arrivedAt' | 'setAside'> {
  isAnswered?: boolean;
}

/** Asks for less of a mail the more often it has failed, and in the end for nothing, so that none stops the mailbox. */
export async function downloadMail(client: ImapFlow, uid: number, failures: number): Promise<Download> {
  if (failures > TRIES) {
    const { uidValidity } = client.mailbox || {};
    const headers = `Message-ID: <${uid}.${uidValidity}@unreadable.invalid>\r\nSubject: UID ${uid}`;
    return { mail: await parseHeaders(Buffer.from(headers)), arrivedAt: now(), setAside: 'unreadable' };
  }

  async function fetch(query: Parameters<ImapFlow['fetchOne']>[1]) {
    const given = await client.fetchOne(String(uid), query, { uid: true }).catch(() => undefined);
    // If it has just been deleted, the next search will not list it.
    if (!given || (query.source && !given.source)) throw new MailNotGiven();
    return { ...given, source: given.source ?? Buffer.alloc(0) };
  }

  const { size = 0, internalDate, flags } = await fetch({ size: true, internalDate: true, flags: true });
  const listed = {
    arrivedAt: internalDate instanceof Date ? internalDate : now(),
    isAnswered: flags?.has('\\Answered'),
  };
  const limit = Math.min(config().MAX_MAIL_BYTES, config().MAX_UPLOAD_BYTES);
  const setAside = size > limit ? 'tooLarge' : failures === TRIES ? 'unreadable' : undefined;
  const { source } = await fetch({ source: { maxLength: (setAside ? 0 : limit) + HEADER_BYTES } });
  const mail = setAside ? undefined : await parseMail(source).catch(() => undefined);
  if (mail) return { ...listed, mail };
  return { ...listed, mail: await parseHeaders(source), setAside: setAside ?? 'unreadable' };
}
