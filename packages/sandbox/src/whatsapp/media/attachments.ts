import { createHmac, randomBytes } from 'node:crypto';
import {
  aesDecryptWithIV,
  aesEncrypWithIV,
  getMediaKeys,
  normalizeMessageContent,
  sha256,
  type MediaType,
  type proto,
} from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { Content } from '../content.ts';
import type { Parties } from '../phones/history.ts';
import type { World } from '../state/world.ts';
import { keepFile } from './host.ts';

const TYPES = ['image', 'video', 'audio', 'document', 'sticker'] as const;
const MAC_BYTES = 10;

async function cipherFor(mediaKey: Uint8Array, type: MediaType) {
  const { cipherKey, iv, macKey = Buffer.alloc(0) } = await getMediaKeys(mediaKey, type);
  return {
    encrypt: (bytes: Buffer) => aesEncrypWithIV(bytes, Buffer.from(cipherKey), Buffer.from(iv)),
    decrypt: (body: Uint8Array) => aesDecryptWithIV(body, cipherKey, iv),
    macOf: (body: Uint8Array) =>
      createHmac('sha256', macKey).update(iv).update(body).digest().subarray(0, MAC_BYTES),
  };
}

/** Encrypts a file, puts it on the media host, and gives what a message says of it. */
export async function upload(world: World, plain: Buffer, type: MediaType, parties: string[]) {
  const mediaKey = randomBytes(32);
  const cipher = await cipherFor(mediaKey, type);
  const body = cipher.encrypt(plain);
  const bytes = Buffer.concat([body, cipher.macOf(body)]);
  const proof = { fileLength: plain.length, fileSha256: sha256(plain), fileEncSha256: sha256(bytes) };
  return { ...keepFile(world, { bytes, parties }), mediaKey, ...proof };
}

/** What a phone does to send a file. */
export async function attach(
  world: World,
  { customer, company }: Parties,
  { kind, base64: plain, ...details }: NonNullable<Content['media']>,
  extras: Pick<proto.Message.IImageMessage, 'caption' | 'contextInfo'>,
): Promise<proto.IMessage> {
  const type = kind === 'voice' ? 'audio' : kind;
  const file = await upload(world, plain, type, [customer, company]);
  const message = { [`${type}Message`]: { ...file, ...details, ...extras, ptt: kind === 'voice' } };
  return type === 'document' && extras.caption ? { documentWithCaptionMessage: { message } } : message;
}

export function attachmentOf(message: proto.IMessage) {
  const whole = normalizeMessageContent(message);
  const content: proto.IMessage | undefined = whole?.templateMessage?.hydratedTemplate ?? whole;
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
  if (!attachment?.file.mediaKey || !bytes) throw new CallError(404, 'This message has no file');
  const cipher = await cipherFor(attachment.file.mediaKey, attachment.type);
  const body = bytes.subarray(0, -MAC_BYTES);
  if (!cipher.macOf(body).equals(bytes.subarray(-MAC_BYTES)))
    throw new CallError(422, 'This file is damaged');
  return { mimetype: attachment.file.mimetype ?? '', bytes: cipher.decrypt(body) };
}
