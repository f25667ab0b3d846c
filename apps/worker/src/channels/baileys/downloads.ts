import { createDecipheriv, createHash } from 'node:crypto';
import { MINUTE, PermanentSendError, SECOND, type ChannelMessage } from '@balcao/core';
import { DEFAULT_ORIGIN, getMediaKeys, type MediaType, type proto } from '@whiskeysockets/baileys';
import { waitAtMost } from '../../timeLimit.ts';
import { mediaPartOf } from './content/index.ts';
import type { Link } from './link.ts';
import { asWaMessage } from './outgoingContent.ts';

const BLOCK = 16;
const GONE = [403, 404, 410];

type RemoteFile = Pick<proto.Message.IImageMessage, 'directPath' | 'mediaKey' | 'fileSha256'>;

/** WhatsApp no longer has the file. */
class FileGone extends Error {}

export const fetchFromWhatsApp = (url: string): Promise<Response> =>
  fetch(url, { headers: { Origin: DEFAULT_ORIGIN }, signal: AbortSignal.timeout(5 * MINUTE) });

export async function* downloadMedia(link: Link, stored: ChannelMessage): AsyncIterable<Uint8Array> {
  const { key, message } = asWaMessage(stored);
  const { part, mediaType } = mediaPartOf(message) ?? {};
  if (!part || !mediaType) throw new PermanentSendError('ERR_WAPP_DOWNLOAD_MEDIA');
  const type = mediaType === 'application' ? 'document' : mediaType;
  try {
    yield* downloadFile(link, part, type);
  } catch (error) {
    if (!(error instanceof FileGone)) throw error;
    // The sender's phone uploads it again, and Baileys writes the new path into `part`, which it finds in few wrappers.
    const bare = { key, message: { [`${type}Message`]: part } };
    await waitAtMost(30 * SECOND, link.whileOpen(link.socket.updateMediaMessage(bare)));
    yield* downloadFile(link, part, type);
  }
}

/**
 * Baileys' own download goes to a host that the sender names, checks no hash, and crashes the process
 * when the transfer is cut. This asks WhatsApp for the hosts, and fails at the end if the hash is wrong.
 */
export async function* downloadFile(
  link: Link,
  { directPath, mediaKey, fileSha256 }: RemoteFile,
  type: MediaType,
): AsyncIterable<Uint8Array> {
  if (!directPath?.startsWith('/') || !mediaKey?.length || !fileSha256?.length)
    throw new PermanentSendError('ERR_WAPP_DOWNLOAD_MEDIA');
  const { cipherKey, iv } = await getMediaKeys(mediaKey, type);
  const encrypted = await fromAnyHost(link, directPath);
  const decipher = createDecipheriv('aes-256-cbc', cipherKey, iv);
  const hash = createHash('sha256');
  const hashed = (bytes: Buffer) => {
    hash.update(bytes);
    return bytes;
  };
  // The MAC at the end is shorter than a block, so leaving the last partial block out drops exactly it.
  let rest = Buffer.alloc(0);
  for await (const chunk of encrypted) {
    const bytes = Buffer.concat([rest, chunk]);
    const whole = bytes.length - (bytes.length % BLOCK);
    rest = bytes.subarray(whole);
    yield hashed(decipher.update(bytes.subarray(0, whole)));
  }
  yield hashed(decipher.final());
  if (!hash.digest().equals(fileSha256)) throw new Error('The media does not match its hash');
}

async function fromAnyHost(link: Link, path: string): Promise<AsyncIterable<Uint8Array>> {
  const { hosts } = await link.whileOpen(link.socket.refreshMediaConn());
  const failures: unknown[] = [];
  for (const { hostname } of hosts) {
    try {
      const { ok, status, body } = await fetchFromWhatsApp(`https://${hostname}${path}`);
      if (ok && body) return body as AsyncIterable<Uint8Array>;
      await body?.cancel();
      failures.push(new (GONE.includes(status) ? FileGone : Error)(`The media host answered ${status}`));
    } catch (error) {
      failures.push(error);
    }
  }
  throw (
    failures.find((failure) => failure instanceof FileGone) ??
    new AggregateError(failures, 'No media host gave the file')
  );
}
