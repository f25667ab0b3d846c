import { createHash, randomBytes } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import type { Actor } from '../access/index.ts';
import { storableText } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { config } from '../runtime/index.ts';
import { fileStore } from './fileStore.ts';
import { assertRoomForFile } from './quota.ts';
import { keyOf, StoredFile } from './StoredFile.ts';

export const UNKNOWN_TYPE = 'application/octet-stream';
const SNIFFED_BYTES = 4100;
/** A file counts as it grows, so that many at once cannot each take the same room. */
const COUNTED_EVERY = 4 * 2 ** 20;

export interface FileLabel {
  name: string;
  mimeType: string;
  isShared?: boolean;
}

export const fileTooLarge = (limit: number): AppError =>
  new AppError('ERR_FILE_TOO_LARGE', { values: { megabytes: Number((limit / 2 ** 20).toFixed(1)) } });

/** Streams bytes into the store. Call it outside a transaction: the row must outlive a crash, to be cleaned up. */
export async function storeFile(
  actor: Actor,
  bytes: AsyncIterable<Uint8Array>,
  label: FileLabel,
  { isUpload = false } = {},
): Promise<StoredFile> {
  await assertRoomForFile(actor, isUpload);
  const { companyId } = actor;
  const name = cleanFileName(label.name);
  const path = randomBytes(16).toString('hex') + endingOf(name);
  const file = await StoredFile.create({ ...label, companyId, path, name, mimeType: UNKNOWN_TYPE, size: 0 });
  const limit = config().MAX_UPLOAD_BYTES;
  const hash = createHash('sha256');
  let size = 0;
  let head = Buffer.alloc(0);

  async function* measured() {
    for await (const chunk of bytes) {
      if (size < SNIFFED_BYTES) head = Buffer.concat([head, chunk]);
      size += chunk.length;
      if (size > limit) throw fileTooLarge(limit);
      if (size - file.size >= COUNTED_EVERY) {
        await file.update({ size });
        await assertRoomForFile(actor, isUpload);
      }
      hash.update(chunk);
      yield chunk;
    }
  }

  try {
    await fileStore().write(keyOf(file), measured());
    await file.update({
      size,
      digest: hash.digest('base64url'),
      mimeType: await typeOf(head.subarray(0, SNIFFED_BYTES), label.mimeType),
    });
    await assertRoomForFile(actor, isUpload);
    return file;
  } catch (error) {
    await discardFile(file).catch(() => {});
    throw error;
  }
}

/** Only for a file that nothing refers to. */
export async function discardFile(file: StoredFile): Promise<void> {
  await file.destroy();
  await fileStore().remove(keyOf(file));
}

export const endingOf = (name: string): string => /\.[a-z\d]{1,8}$/i.exec(name)?.[0].toLowerCase() ?? '';

/** A name is only ever shown. It still loses folders, and the characters that could disguise its ending. */
export function cleanFileName(name: string): string {
  const plain = name.replace(/^.*[/\\]/s, '').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '');
  return storableText(plain.trim().slice(-200)) || 'arquivo';
}

/** The MIME type that a file's first bytes show, if any. */
export const sniffType = async (head: Buffer): Promise<string | undefined> =>
  (await fileTypeFromBuffer(head).catch(() => undefined))?.mime.split(';')[0];

/** A phone would show these as broken, were the bytes something else. */
const SHOWN_BY_PHONES = /^(image\/(jpeg|png|webp)|video\/(mp4|3gpp))$/;

/** The sender's word, unless it says nothing, or it or the bytes claim a picture that the other does not. */
async function typeOf(head: Buffer, declared: string): Promise<string> {
  const claimed = /^[\w.+-]{1,40}\/[\w.+-]{1,100}/.exec(declared)?.[0].toLowerCase() ?? UNKNOWN_TYPE;
  const sniffed = await sniffType(head);
  const isVideo = claimed.startsWith('video/') && sniffed?.startsWith('video/');
  if (SHOWN_BY_PHONES.test(claimed) && !isVideo) return sniffed ?? UNKNOWN_TYPE;
  return sniffed && (claimed === UNKNOWN_TYPE || sniffed.startsWith('image/')) ? sniffed : claimed;
}
