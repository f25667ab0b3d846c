import type { ParsedMail } from 'mailparser';
import { headerOf } from './headers.ts';
import { textOfHtml } from './textOfHtml.ts';

export const HEADER_BYTES = 2 ** 16;

async function parse(source: Buffer): Promise<ParsedMail> {
  const { simpleParser } = await import('mailparser');
  return simpleParser(source, {
    keepDeliveryStatus: true,
    keepCidLinks: true,
    skipTextToHtml: true,
    skipTextLinks: true,
    ignoreEmbedded: true,
    maxHtmlLengthToParse: 2 ** 20,
    maxChildNodes: 500,
  });
}

export async function parseMail(source: Buffer): Promise<ParsedMail> {
  const mail = await parse(source);
  // The parser's own text of an HTML mail runs a table's cells together.
  const hasPlainText = mail.text?.trim() && !/^text\/html/i.test(headerOf(mail, 'content-type'));
  return hasPlainText || !mail.html ? mail : { ...mail, text: await textOfHtml(mail.html) };
}

/** Enough to say whose it is, and under what subject. */
export function parseHeaders(source: Buffer): Promise<ParsedMail> {
  const [headers = ''] = source.toString('latin1', 0, HEADER_BYTES).split(/\r?\n\r?\n/, 1);
  return parse(Buffer.from(`${headers}\r\n\r\n`, 'latin1')).catch(() => parse(Buffer.from('\r\n')));
}
