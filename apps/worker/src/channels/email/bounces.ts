import { Ack } from '@balcao/contracts';
import { findSentMail, markCopiesSent, type Lease } from '@balcao/core';
import type { ParsedMail } from 'mailparser';
import type { MailEvent } from './arrival.ts';
import { headerOf, messageIdsIn, storedFormsOf } from './headers.ts';
import { noticeOfCopies, type Failure } from './returnedCopies.ts';

const MOST_READ = 2 ** 16;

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
  const { account, cc } = sent;
  // A report may name the address that one forwards to, which could be anybody's where there were copies.
  const own = failures.filter(({ address }) => cc.length === 0 || address === account.id);
  const copies = failures.filter((failure) => !own.includes(failure));
  const notices = copies.length > 0 ? [noticeOfCopies(account, id, copies, { channelId, sentAt })] : [];
  if (!own[0]) return notices;

  if (cc.length > 0) await markCopiesSent(sent.id);
  const failure = { code: 'ERR_MAIL_BOUNCED', detail: own[0].reason || undefined } as const;
  const ownId = storedFormsOf([id])[1];
  return [{ type: 'receipt', channelId: id, ownId, chat: { account }, ack: Ack.failed, failure }, ...notices];
}
