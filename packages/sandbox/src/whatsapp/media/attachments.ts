import { createHmac, randomBytes } from 'node:crypto';
import {
  aesDecryptWithIV,
  aesEncrypWithIV,
  getMediaKeys,
  normalizeMessageContent,
  type proto,
  sha256,
} from '@whiskeysockets/baileys';
import type { Content } from '../content.ts';
import type { Parties } from '../phones/history.ts';
import { Refusal } from '../refusal.ts';
import type { World } from '../state/world.ts';
import { keepFile } from './host.ts';

const TYPES = ['image', 'video', 'audio', 'document', 'sticker'] as const;
const MAC_BYTES = 10;

async function cipherFor(mediaKey: Uint8Array, type: (typeof TYPES)[number]) {
  const { cipherKey, iv, macKey = Buffer.alloc(0) } = await getMediaKeys(mediaKey, type);
  return {
    encrypt: (bytes: Buffer) => aesEncrypWithIV(bytes, Buffer.from(cipherKey), Buffer.from(iv)),
    decrypt: (body: Uint8Array) => aesDecryptWithIV(body, cipherKey, iv),
    macOf: (body: Uint8Array) =>
      createHmac('sha256', macKey).update(iv).update(body).digest().subarray(0, MAC_BYTES),
  };
}

/** What a phone does to send a file: encrypts it, uploads it, and describes it in a message. */
export async function attach(
  world: World,
  { customer, company }: Parties,
  { kind, base64: plain, ...details }: NonNullable<Content['media']>,
  extras: Pick<proto.Message.IImageMessage, 'caption' | 'contextInfo'>,
): Promise<proto.IMessage> {
  const type = kind === 'voice' ? 'audio' : kind;
  const mediaKey = randomBytes(32);
  const cipher = await cipherFor(mediaKey, type);
  const body = cipher.encrypt(plain);
  const bytes = Buffer.concat([body, cipher.macOf(body)]);
  const place = keepFile(world, { bytes, parties: [customer, company] });
  const proof = {
    mediaKey,
    fileLength: plain.length,
    fileSha256: sha256(plain),
    fileEncSha256: sha256(bytes),
  };
  const message = {
    [`${type}Message`]: { ...place, ...proof, ...details, ...extras, ptt: kind === 'voice' },
  };
  return type === 'document' && extras.caption ? { documentWithCaptionMessage: { message } } : message;
}

export function attachmentOf(message: proto.IMessage) {
  const content = normalizeMessageContent(message);
  for (const type of TYPES) {
    const file = content?.[`${type}Message`];
    if (file) return { type, file, kind: content?.audioMessage?.ptt ? 'voice' : type };
  }
  return undefined;
}

/** What a phone does to open a file. */
export async function openAttachment(world: World, message: proto.IMessage) {
  const attachment = attachmentOf(message);
  const bytes = world.files.get(attachment?.file.directPath ?? '')?.bytes;
  if (!attachment?.file.mediaKey || !bytes) throw new Refusal(404, 'This message has no file');
  const cipher = await cipherFor(attachment.file.mediaKey, attachment.type);
  const body = bytes.subarray(0, -MAC_BYTES);
  if (!cipher.macOf(body).equals(bytes.subarray(-MAC_BYTES))) throw new Refusal(422, 'This file is damaged');
  return { mimetype: attachment.file.mimetype ?? '', bytes: cipher.decrypt(body) };
}
