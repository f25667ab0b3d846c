import { buffer } from 'node:stream/consumers';
import { emailContract, parseFormatting, signatureOf, withoutMarks, type Span } from '@balcao/contracts';
import {
  config,
  PermanentSendError,
  readFile,
  readMailContext,
  readSentWith,
  StoredFile,
  type Mailbox,
  type OutboundMessage,
} from '@balcao/core';
import { assertTakesFile, wordsOf } from '../contents.ts';
import { messageIdOf } from './headers.ts';

const MOST_REFERENCES = 10;
const TAGS = { '*': 'b', _: 'i', '~': 's' };

const escaped = (text: string) =>
  text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`).replaceAll('\n', '<br>');

function htmlOfSpan(span: Span): string {
  if (typeof span === 'string') return escaped(span);
  if (span.kind === 'marked')
    return `<${TAGS[span.mark]}>${span.spans.map(htmlOfSpan).join('')}</${TAGS[span.mark]}>`;
  const text = escaped(span.text);
  if (span.kind !== 'link') return `<code>${text}</code>`;
  return `<a href="${/^https?:/i.test(text) ? '' : 'https://'}${text}">${text}</a>`;
}

const htmlOf = (text: string) =>
  `<div>${parseFormatting(text)
    .map(({ prefix, spans }) => escaped(prefix) + spans.map(htmlOfSpan).join(''))
    .join('<br>\n')}</div>`;

/** In a chat an agent's name heads their message. A letter ends with it. */
function signedBelow(text: string, name: string | null): string {
  return name && text.startsWith(signatureOf({ name }))
    ? `${text.slice(signatureOf({ name }).length)}\n\n${name}`
    : text;
}

async function attachmentOf(fileId: number) {
  const file = await StoredFile.findByPk(fileId, { rejectOnEmpty: true });
  assertTakesFile(emailContract.abilities, file);
  return { filename: file.name, contentType: file.mimeType, content: await buffer(await readFile(file)) };
}

/** A message, with those that leave with it, as one mail in its thread. */
export async function composeMail(
  mailbox: Mailbox,
  to: string,
  { channelId, message, quoted }: OutboundMessage,
) {
  const { subject, earlierIds, agentName, automaticMails } = await readMailContext(message.id);
  const isAutomatic = message.origin === 'bot';
  if (isAutomatic && automaticMails >= config().MAILBOX_BOT_RATE)
    throw new PermanentSendError('ERR_MAIL_TOO_MANY_AUTOMATIC');

  const parts = [message, ...(await readSentWith(message))];
  const words = signedBelow(parts.map(wordsOf).filter(Boolean).join('\n\n'), agentName);
  const text = quoted?.body ? `${words}\n\n${wordsOf(quoted).replace(/^/gm, '> ')}` : words;
  const cc = (message.details.cc ?? []).filter((address) => address !== to && address !== mailbox.address);
  const messageId = messageIdOf(channelId, mailbox.address);
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const composed = new MailComposer({
    messageId,
    from: { name: mailbox.senderName, address: mailbox.address },
    to: { name: '', address: to },
    cc: cc.map((address) => ({ name: '', address })),
    subject: `${earlierIds.length > 0 ? 'Re: ' : ''}${subject || mailbox.senderName}`,
    inReplyTo: earlierIds.at(-1),
    references: [...new Set([...earlierIds.slice(0, 1), ...earlierIds.slice(-MOST_REFERENCES)])],
    headers: isAutomatic ? { 'Auto-Submitted': 'auto-replied', 'X-Auto-Response-Suppress': 'All' } : {},
    text: withoutMarks(text),
    html: htmlOf(text),
    attachments: await Promise.all(parts.flatMap(({ fileId }) => (fileId ? [attachmentOf(fileId)] : []))),
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile();
  const envelope = composed.getEnvelope();
  if (message.details.areCopiesSent) envelope.to.splice(1);
  return { messageId, envelope, source: await composed.build() };
}
