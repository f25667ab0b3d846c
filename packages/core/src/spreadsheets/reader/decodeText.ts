import { isUtf8 } from 'node:buffer';
import { Unreadable } from './Unreadable.ts';

const CONTROL = /[^\P{Cc}\t-\r]/gu;
const windows1252 = new TextDecoder('windows-1252');

/** UTF-16, UTF-8 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes);
  // A text may hold a stray control character. Any other kind of file is full of them.
  const sample = text.slice(0, 2000);
  if ((sample.match(CONTROL)?.length ?? 0) > sample.length / 20) throw new Unreadable('ERR_SHEET_UNREADABLE');
  return text.replace(CONTROL, '').replaceAll('\uFEFF', '');
}

function decode(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  if (/^(?:fffe|..00..00)/.test(start)) return decodeWide(bytes, 'utf-16le');
  if (/^(?:feff|00..00..)/.test(start)) return decodeWide(bytes, 'utf-16be');
  if (isUtf8(bytes)) return bytes.toString();
  // Line by line, since a file put together from two others may hold both.
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (raw) => {
    const line = Buffer.from(raw, 'latin1');
    return isUtf8(line) ? line.toString() : windows1252.decode(line);
  });
}

/** With one byte lost or added, all that follows would read as other letters. */
function decodeWide(bytes: Buffer, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable('ERR_SHEET_UNREADABLE');
  }
}
