import type { MessageDetails } from '@balcao/contracts';
import { findSentMail, type Lease, type Mailbox } from '@balcao/core';
import type { ParsedMail } from 'mailparser';
import type { MailEvent } from './arrival.ts';
import { storeAttachments } from './attachments.ts';
import { automationOf } from './automatic.ts';
import { readBounce } from './bounces.ts';
import { correspondentOf } from './correspondent.ts';
import { headerOf, messageIdsIn, storedFormsOf, subjectOf } from './headers.ts';
import { splitQuoted } from './quotedText.ts';

/** In characters. The original has more than the bubble does. */
const LONGEST = { words: 20_000, quoted: 4000, text: 200_000, html: 500_000 };
const MOST_REFERENCES = 50;

export interface Fetched {
  mail: ParsedMail;
  channelId: string;
  arrivedAt: Date;
  isLate: boolean;
  setAside?: NonNullable<MessageDetails['mail']>['setAside'];
}

/** Its own words, and what it holds beside them. */
async function contentsOf(lease: Lease, mail: ParsedMail) {
  const html = (mail.html || '').slice(0, LONGEST.html);
  const text = (mail.text ?? '').slice(0, LONGEST.text);
  const { contents, pictures, smallPictures, omittedFiles } = await storeAttachments(
    lease,
    mail.attachments,
    html,
  );
  const { words, quoted } = splitQuoted(
    text.replace(/ ?\[cid:[^\]\s]{1,200}\]/g, ''),
    /^(fwd?|enc|rv):/i.test(mail.subject ?? ''),
  );
  const hasOriginal = html !== '' || words.length > LONGEST.words || quoted.length > LONGEST.quoted;
  return {
    words: words.slice(0, LONGEST.words),
    files: contents,
    original: hasOriginal ? { pictures, ...(html ? { html } : { text }) } : undefined,
    facts: {
      quoted: quoted.slice(0, LONGEST.quoted) || undefined,
      hasOriginal: hasOriginal || undefined,
      smallPictures: smallPictures || undefined,
      omittedFiles: omittedFiles || undefined,
    },
  };
}

function threadOf(mail: ParsedMail, channelId: string) {
  const references = messageIdsIn(headerOf(mail, 'references'));
  const parents = messageIdsIn(headerOf(mail, 'in-reply-to'));
  const answers = storedFormsOf([...parents, ...references.toReversed()].slice(0, MOST_REFERENCES));
  return { key: references[0] ?? parents[0] ?? channelId, subject: subjectOf(mail), answers };
}

/** What a fetched mail is, in our own terms. */
export async function readMail(lease: Lease, mailbox: Mailbox, fetched: Fetched): Promise<MailEvent[]> {
  const { mail, channelId, arrivedAt, isLate, setAside } = fetched;
  const sentAt = arrivedAt.getTime();
  const { account, name, from, replyTo, standing, cc } = correspondentOf(mail, mailbox);
  const isFromItself = account.id === mailbox.address;
  // A copy of ours that an alias has brought back.
  if (isFromItself && (await findSentMail(lease, storedFormsOf([channelId])))) return [];
  const bounce = await readBounce(lease, mail, channelId, sentAt);
  if (bounce) return bounce;

  const automation = automationOf(mail, account.id) ?? (isFromItself ? 'other' : undefined);
  const isSuspect = automation !== undefined || standing === 'failed';
  const thread = { ...threadOf(mail, channelId), cc: isSuspect ? undefined : cc };
  const { words, files, original, facts } = await contentsOf(lease, mail);
  // A mail with no words begins with its first file.
  const first = words ? undefined : files.shift();
  const details: MessageDetails = {
    ...first?.details,
    ...(cc.length > 0 && { cc }),
    ...(automation === 'reply' && { isAutoReply: true }),
    mail: {
      ...facts,
      from,
      replyTo,
      sender: standing,
      setAside,
      isAutomatic: automation && true,
      isLate: isLate || undefined,
    },
  };
  return [
    {
      type: 'message',
      channelId,
      chat: { account },
      accountLabel: account.id,
      authorName: name,
      fromMe: false,
      sentAt,
      thread,
      barsBots: isSuspect || isLate || setAside !== undefined,
      content: { mediaType: first?.mediaType ?? 'chat', body: first ? '' : words || thread.subject, details },
      fileId: first?.fileId,
      attachments: files,
      original,
    },
  ];
}
