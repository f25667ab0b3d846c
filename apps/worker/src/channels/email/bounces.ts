import { Ack } from '@balcao/contracts';
import { findSentMail, type Lease } from '@balcao/core';
import type { ParsedMail } from 'mailparser';
import type { MailEvent } from './arrival.ts';
import { headerOf, messageIdsIn, storedFormsOf } from './headers.ts';

const MOST_READ = 2 ** 16;

interface Failure {
  address: string;
  reason: string;
}

const fieldIn = (block: string, name: string) =>
  new RegExp(`^${name}:(?:[ \\w-]{1,20};)?(.*)`, 'im').exec(block)?.[1]?.trim() ?? '';

/** Nothing for a mail that is no report of a delivery. Only `failed` is final, so a delay gives none. */
function failuresIn(mail: ParsedMail): Failure[] | undefined {
  const report = mail.attachments.find(({ contentType }) =>
    /^message\/(global-)?delivery-status$/.test(contentType),
  );
  if (!report) {
    const listed = headerOf(mail, 'x-failed-recipients').toLowerCase();
    return listed ? listed.split(/, ?/).map((address) => ({ address, reason: '' })) : undefined;
  }
  const blocks = report.content
    .toString('utf8', 0, MOST_READ)
    .replace(/\r?\n[ \t]+/g, ' ')
    .split(/\r?\n\r?\n/);
  return blocks
    .filter((block) => /^failed/i.test(fieldIn(block, 'Action')))
    .map((block) => ({
      address: (fieldIn(block, 'Original-Recipient') || fieldIn(block, 'Final-Recipient'))
        .replace(/[<>]/g, '')
        .toLowerCase(),
      reason: (fieldIn(block, 'Diagnostic-Code') || fieldIn(block, 'Status')).slice(0, 300),
    }));
}

/** The ids in the headers that it returns, wherever it puts them. */
function returnedIdsIn(mail: ParsedMail): string[] {
  const parts = mail.attachments.map(({ content }) => content.toString('latin1', 0, MOST_READ));
  const lines = [...parts, mail.text?.slice(0, MOST_READ) ?? ''].map(
    (part) => /^message-id:\s{0,9}<.*/im.exec(part)?.[0],
  );
  const returned = messageIdsIn(lines.join(' '));
  return returned.length > 0 ? returned : messageIdsIn(headerOf(mail, 'in-reply-to'));
}

/** What a report on a mail of ours means. Nothing for any other mail. */
export async function readBounce(
  lease: Lease,
  mail: ParsedMail,
  channelId: string,
  sentAt: number,
): Promise<MailEvent[] | undefined> {
  const failures = failuresIn(mail);
  const ids = failures ? returnedIdsIn(mail) : [];
  const sent = ids.length > 0 && (await findSentMail(lease, storedFormsOf(ids)));
  if (!failures || !sent) return undefined;
  if (failures.length === 0) return [];

  const id = ids.find((one) => one.includes(sent.channelId)) ?? sent.channelId;
  const chat = { account: sent.account };
  const own = failures.find(({ address }) => !sent.cc.includes(address));
  if (own) {
    const failure = { code: 'ERR_MAIL_BOUNCED', detail: own.reason || undefined } as const;
    return [
      { type: 'receipt', channelId: id, ownId: storedFormsOf([id])[1], chat, ack: Ack.failed, failure },
    ];
  }
  // The customer did get it, so the ticket only shows which copy came back.
  const body = failures.map(({ address, reason }) => `${address} ${reason}`.trim()).join('\n');
  const details = {
    isAutoReply: true,
    mail: { from: '', sender: 'unchecked', isReturnedCopy: true },
  } as const;
  const thread = { key: id, subject: '', answers: storedFormsOf([id]) };
  const content = { mediaType: 'chat', body, details } as const;
  return [{ type: 'message', channelId, chat, fromMe: false, sentAt, thread, barsBots: true, content }];
}
