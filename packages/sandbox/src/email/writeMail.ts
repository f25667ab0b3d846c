import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { customerMessage } from '../channels/index.ts';
import type { SentMail } from './smtpServer.ts';

const file = z.object({
  base64: z.base64(),
  mimetype: z.string(),
  fileName: z.string().optional(),
  cid: z.string().optional(),
});

export const customerMail = customerMessage.extend({
  /** With one it starts a thread. Otherwise it answers the latest mail between the two. */
  subject: z.string().optional(),
  html: z.string().optional(),
  files: z.array(file).default([]),
  dmarc: z.enum(['pass', 'fail', 'none']).default('pass'),
  /** They replace the usual ones of the same name, and `null` removes one. */
  headers: z.record(z.string(), z.string().nullable()).default({}),
});
export type CustomerMail = z.output<typeof customerMail>;

type Headers = Record<string, string | null | undefined>;

const entity = (headers: Headers, body: string) =>
  `${Object.entries(headers)
    .flatMap(([name, value]) => (value ? [`${name}: ${value}\r\n`] : []))
    .join('')}\r\n${body}`;

const base64Of = (text: string) => Buffer.from(text).toString('base64');
const word = (text: string) => (/^[\w :.?!-]*$/.test(text) ? text : `=?UTF-8?B?${base64Of(text)}?=`);

const encoded = (headers: Headers, base64: string) =>
  entity({ ...headers, 'Content-Transfer-Encoding': 'base64' }, base64.replace(/.{76}/g, '$&\r\n'));

function multipart(headers: Headers, type: string, parts: string[]): string {
  const boundary = randomUUID();
  const body = `${parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('')}--${boundary}--\r\n`;
  return entity(
    { ...headers, 'MIME-Version': '1.0', 'Content-Type': `multipart/${type}; boundary="${boundary}"` },
    body,
  );
}

const textPart = (kind: string, text?: string) =>
  text === undefined ? [] : [encoded({ 'Content-Type': `text/${kind}; charset=utf-8` }, base64Of(text))];

function filePart({ base64, mimetype, fileName, cid }: z.output<typeof file>): string {
  const name = fileName ? `; filename="${word(fileName)}"` : '';
  const placing = {
    'Content-Disposition': `${cid ? 'inline' : 'attachment'}${name}`,
    'Content-ID': cid && `<${cid}>`,
  };
  return encoded({ 'Content-Type': mimetype, ...placing }, base64);
}

/** A customer's mail as it lies in a mailbox at Google, which has checked its sender. */
export function writeMail(mail: CustomerMail & { to: string; id: string }, references: string[]): Buffer {
  const { from, to, id, name, subject = '', text, html, media, files, dmarc } = mail;
  const result =
    dmarc === 'none'
      ? ''
      : `;\r\n dmarc=${dmarc} (p=NONE sp=NONE dis=NONE) header.from=${from.split('@')[1]}`;
  const headers = {
    'Delivered-To': to,
    'Return-Path': `<${from}>`,
    'Authentication-Results': `mx.google.com;\r\n spf=neutral smtp.mailfrom=${from}${result}`,
    From: name ? `${word(name)} <${from}>` : from,
    To: to,
    Date: new Date().toUTCString(),
    Subject: word(subject),
    'Message-ID': id,
    'In-Reply-To': references.at(-1),
    References: references.join('\r\n '),
    ...mail.headers,
  };
  const texts = [...textPart('plain', text), ...textPart('html', html)];
  const body = texts.length > 1 ? [multipart({}, 'alternative', texts)] : texts;
  const attached = [...(media ? [media] : []), ...files].map(filePart);
  return Buffer.from(
    multipart(
      headers,
      attached.length > 0 ? 'mixed' : 'alternative',
      attached.length > 0 ? [...body, ...attached] : texts,
    ),
  );
}

/** The report of RFC 3464 on a mail that was sent. */
export function writeBounce(
  { from, source }: SentMail,
  recipient: string,
  action: 'failed' | 'delayed',
): Buffer {
  const [status, reply] =
    action === 'failed' ? ['5.2.2', '552 5.2.2 Mailbox full'] : ['4.4.1', '421 4.4.1 No answer'];
  const report = [
    entity({ 'Reporting-MTA': 'dns; mail.provider.test' }, ''),
    entity(
      {
        'Final-Recipient': `rfc822; ${recipient}`,
        Action: action,
        Status: status,
        'Diagnostic-Code': `smtp; ${reply}`,
      },
      '',
    ),
  ];
  const headers = {
    'Return-Path': '<>',
    From: 'Mail Delivery Subsystem <mailer-daemon@provider.test>',
    To: from?.address,
    Subject: 'Delivery Status Notification',
    'Message-ID': `<${randomUUID()}@provider.test>`,
    'Auto-Submitted': 'auto-replied',
  };
  return Buffer.from(
    multipart(headers, 'report; report-type=delivery-status', [
      ...textPart('plain', `Your message has not been delivered to ${recipient}.`),
      entity({ 'Content-Type': 'message/delivery-status' }, report.join('')),
      entity({ 'Content-Type': 'text/rfc822-headers' }, source.toString().split('\r\n\r\n')[0] ?? ''),
    ]),
  );
}
