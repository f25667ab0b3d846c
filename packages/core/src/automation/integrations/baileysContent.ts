import type { ChannelMessage } from '../../channels/transport/index.ts';
import { writeCard } from '../../inbox/messages/index.ts';

const FIELDS = {
  image: 'imageMessage',
  video: 'videoMessage',
  audio: 'audioMessage',
  sticker: 'stickerMessage',
  application: 'documentMessage',
} as Record<string, string>;

/** A stored message with the field names that Baileys uses, so that one flow in n8n serves every channel. */
export function asBaileysContent({ mediaType, body, details }: ChannelMessage): object {
  const { media, location, cards, ad } = details;
  const contextInfo = ad && {
    externalAdReply: { sourceId: ad.id, title: ad.title, body: ad.text, sourceUrl: ad.url },
  };
  if (media) {
    const { mimeType: mimetype, name, isVoiceNote: ptt } = media;
    const fileName = mediaType === 'application' ? name : undefined;
    return {
      [FIELDS[mediaType] ?? 'documentMessage']: {
        mimetype,
        caption: body || undefined,
        fileName,
        ptt,
        contextInfo,
      },
    };
  }
  if (location) {
    const { latitude: degreesLatitude, longitude: degreesLongitude, ...label } = location;
    return { locationMessage: { degreesLatitude, degreesLongitude, ...label } };
  }
  const contacts = cards?.map(writeCard) ?? [];
  if (contacts.length > 0)
    return contacts.length > 1 ? { contactsArrayMessage: { contacts } } : { contactMessage: contacts[0] };
  return contextInfo ? { extendedTextMessage: { text: body, contextInfo } } : { conversation: body };
}
