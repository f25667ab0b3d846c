import type { ParsedMail } from 'mailparser';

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
  if (mail.text?.trim() || !mail.html) return mail;
  // The parser makes text of HTML only where that is the whole mail.
  const { text } = await parse(Buffer.from(`Content-Type: text/html; charset=utf-8\r\n\r\n${mail.html}`));
  return { ...mail, text };
}

/** Enough to say whose it is, and under what subject. */
export function parseHeaders(source: Buffer): Promise<ParsedMail> {
  const [headers = ''] = source.toString('latin1', 0, HEADER_BYTES).split(/\r?\n\r?\n/, 1);
  return parse(Buffer.from(`${headers}\r\n\r\n`, 'latin1')).catch(() => parse(Buffer.from('\r\n')));
}
