import { createDecipheriv, createHash } from 'node:crypto';
import { MINUTE, SECOND } from '@balcao/core';
import { DEFAULT_ORIGIN, getMediaKeys } from '@whiskeysockets/baileys';
import { waitAtMost } from '../../timeLimit.ts';
import { Refusal, type ChannelMessage } from '../channel.ts';
import { mediaPartOf } from './content.ts';
import type { Link } from './link.ts';
import { asWaMessage } from './outgoingContent.ts';

const BLOCK = 16;
const GONE = [404, 410];

export const fetchFromWhatsApp = (url: string): Promise<Response> =>
  fetch(url, { headers: { Origin: DEFAULT_ORIGIN }, signal: AbortSignal.timeout(5 * MINUTE) });

/**
 * Baileys' own download goes to a host that the sender names, checks no hash, and crashes the process
 * when the transfer is cut. This asks WhatsApp for the host, and fails at the end if the hash is wrong.
 */
export async function* downloadMedia(link: Link, stored: ChannelMessage): AsyncIterable<Uint8Array> {
  const message = asWaMessage(stored);
  const { part, mediaType } = mediaPartOf(message.message) ?? {};
  if (!part?.mediaKey || !part.fileSha256 || !mediaType) throw new Refusal('ERR_WAPP_DOWNLOAD_MEDIA');

  const [host] = (await link.whileOpen(link.socket.refreshMediaConn())).hosts;
  const request = () => {
    if (!host || !part.directPath?.startsWith('/')) throw new Refusal('ERR_WAPP_DOWNLOAD_MEDIA');
    return fetchFromWhatsApp(`https://${host.hostname}${part.directPath}`);
  };
  let response = await request();
  if (GONE.includes(response.status)) {
    await response.body?.cancel();
    // The sender's phone uploads it again, and Baileys writes the new path into `part`.
    await waitAtMost(30 * SECOND, link.whileOpen(link.socket.updateMediaMessage(message)));
    response = await request();
  }
  if (!response.ok || !response.body) throw new Error(`The media host answered ${response.status}`);

  const { cipherKey, iv } = await getMediaKeys(
    part.mediaKey,
    mediaType === 'application' ? 'document' : mediaType,
  );
  const decipher = createDecipheriv('aes-256-cbc', cipherKey, iv);
  const hash = createHash('sha256');
  const hashed = (bytes: Buffer) => {
    hash.update(bytes);
    return bytes;
  };
  // The MAC at the end is shorter than a block, so leaving the last partial block out drops exactly it.
  let rest = Buffer.alloc(0);
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    const bytes = Buffer.concat([rest, chunk]);
    const whole = bytes.length - (bytes.length % BLOCK);
    rest = bytes.subarray(whole);
    yield hashed(decipher.update(bytes.subarray(0, whole)));
  }
  yield hashed(decipher.final());
  if (!hash.digest().equals(part.fileSha256)) throw new Error('The media does not match its hash');
}
