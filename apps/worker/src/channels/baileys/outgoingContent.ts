import type { Readable } from 'node:stream';
import { sniffType, writeCard, type Address, type ChannelMessage, type OutboundMessage } from '@balcao/core';
import type { AnyMessageContent, WAMessage, WAMessageKey } from '@whiskeysockets/baileys';
import { addressOf } from './addresses.ts';
import { decodeRaw } from './raw.ts';

/** A stored message in Baileys' form. One with no raw form, or the Cloud API's JSON for one, gets its text. */
export function asWaMessage({ channelId, fromMe, body, raw }: ChannelMessage, chatJid?: string): WAMessage {
  const stored = decodeRaw(raw);
  const key: WAMessageKey = { id: channelId, fromMe, remoteJid: chatJid ?? stored?.key?.remoteJid };
  if (stored?.key?.participant) key.participant = stored.key.participant;
  return { key, message: stored?.message ?? { conversation: body } };
}

/** The chat that a message is in, which is no longer its contact's address after a merge or a change of number. */
export function chatOf(message: ChannelMessage, contact: Address): Address {
  const stored = addressOf([asWaMessage(message).key.remoteJid]);
  return Object.keys(stored).length > 0 ? stored : contact;
}

// Without linkPreview: null, Baileys fetches the links in the text.
const textOf = (text: string) => ({ text, linkPreview: null });

export async function outgoingContent(
  { message, change, openFile }: OutboundMessage,
  chatJid: string,
): Promise<AnyMessageContent> {
  if (change) {
    const { key } = asWaMessage(message, chatJid);
    if (change.kind === 'edit') return { ...textOf(change.body), edit: key };
    return change.kind === 'revoke' ? { delete: key } : { react: { key, text: change.emoji } };
  }
  const content = await newContent(message, openFile);
  return message.details.isForwarded
    ? ({ ...content, contextInfo: { isForwarded: true, forwardingScore: 1 } } as AnyMessageContent)
    : content;
}

async function newContent(
  { mediaType, body, details }: ChannelMessage,
  openFile: OutboundMessage['openFile'],
): Promise<AnyMessageContent> {
  const { media, location, cards } = details;
  if (location) {
    const { latitude, longitude, name, address } = location;
    return { location: { degreesLatitude: latitude, degreesLongitude: longitude, name, address } };
  }
  if (cards) return { contacts: { displayName: cards[0]?.name, contacts: cards.map(writeCard) } };
  if (!media || !openFile) return textOf(body);

  // Always a stream: given a URL, Baileys would also read local files.
  const file = { stream: await openFile() };
  const isSeen = mediaType === 'image' || mediaType === 'video';
  const preview = isSeen && !(await isPlainMedia(openFile)) && { jpegThumbnail: '' };
  const described = { mimetype: media.mimeType, caption: body || undefined };
  if (mediaType === 'image') return { image: file, ...described, ...preview };
  if (mediaType === 'video') return { video: file, ...described, ...preview };
  if (mediaType === 'sticker') return { sticker: file, mimetype: media.mimeType };
  if (mediaType !== 'audio') return { document: file, fileName: media.name, ...described };
  const mimetype = media.mimeType === 'audio/ogg' ? 'audio/ogg; codecs=opus' : media.mimeType;
  return { audio: file, mimetype, ptt: media.isVoiceNote, seconds: media.seconds };
}

/**
 * Baileys makes a thumbnail by handing the file to sharp or ffmpeg, which would follow the references in
 * a drawing or a playlist that only claims to be a picture or a video.
 */
async function isPlainMedia(openFile: () => Promise<Readable>): Promise<boolean> {
  const [head] = (await (await openFile()).take(1).toArray()) as Buffer[];
  return /^(image\/(jpeg|a?png|webp)|video\/(mp4|3gpp2?|quicktime|x-m4v))$/.test(
    (head && (await sniffType(head))) ?? '',
  );
}
