import type { MediaType } from '@balcao/contracts';
import { cleanFileName, type MessageContent } from '@balcao/core';
import { toNumber, type proto } from '@whiskeysockets/baileys';
import { nameOfMedia } from '../../contents.ts';
import { unwrap, type Wrapped } from './fields.ts';
import { templateIn } from './templates.ts';

type MediaPart = proto.Message.IImageMessage &
  proto.Message.IAudioMessage &
  Pick<proto.Message.IDocumentMessage, 'fileName'>;

const MEDIA_KINDS = [
  ['imageMessage', 'image'],
  ['videoMessage', 'video'],
  ['ptvMessage', 'video'],
  ['audioMessage', 'audio'],
  ['stickerMessage', 'sticker'],
  ['documentMessage', 'application'],
] as const satisfies [keyof proto.IMessage, MediaType][];

/** A message's own file, a template's header or a product's picture. */
export function mediaPartOf(wrapped: Wrapped) {
  const { message } = unwrap(wrapped);
  const imageMessage = message.productMessage?.product?.productImage;
  const holder: proto.IMessage = imageMessage ? { imageMessage } : (templateIn(message)?.header ?? message);
  const [field, mediaType] = MEDIA_KINDS.find(([name]) => holder[name]) ?? [];
  return field && mediaType && { part: holder[field] as MediaPart, mediaType };
}

export function mediaIn(message: proto.IMessage): MessageContent | undefined {
  // Its file is an archive of drawing instructions, which no browser shows.
  if (message.stickerMessage?.isLottie) return { mediaType: 'sticker', body: '' };
  const found = mediaPartOf(message);
  if (!found) return undefined;
  const { caption, fileName, fileLength, width, height, seconds, ptt } = found.part;
  const mimeType = found.part.mimetype?.split(';')[0] || 'application/octet-stream';
  const media = {
    name: cleanFileName(fileName || nameOfMedia(found.mediaType, mimeType)),
    mimeType,
    size: toNumber(fileLength),
    ...(width && height && { width, height }),
    ...(seconds && { seconds }),
    ...(ptt && { isVoiceNote: true }),
  };
  return { mediaType: found.mediaType, body: caption ?? '', details: { media } };
}
