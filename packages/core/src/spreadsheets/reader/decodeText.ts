import { isUtf8 } from 'node:buffer';
import { Unreadable } from './Unreadable.ts';

const windows1252 = new TextDecoder('windows-1252');

/** UTF-16, UTF-8 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes);
  // Text has no control characters, but for the mark with which DOS ended a file.
  if (/[^\P{Cc}\t-\r\x7f-\x9f]/u.test(text.slice(0, 2000).replace(/\cZ\s*$/, '')))
    throw new Unreadable('ERR_SHEET_UNREADABLE');
  return text.replace(/[\uFEFF\cZ]/g, '');
}

function decode(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  if (/^(?:fffe|..00..00)/.test(start)) return new TextDecoder('utf-16le', { fatal: true }).decode(bytes);
  if (/^(?:feff|00..00..)/.test(start)) return new TextDecoder('utf-16be', { fatal: true }).decode(bytes);
  if (isUtf8(bytes)) return bytes.toString();
  // Line by line, since a file put together from two others may hold both.
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (raw) => {
    const line = Buffer.from(raw, 'latin1');
    return isUtf8(line) ? line.toString() : windows1252.decode(line);
  });
}
