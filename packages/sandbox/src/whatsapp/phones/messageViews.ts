import { getContentType, normalizeMessageContent, type proto } from '@whiskeysockets/baileys';
import { attachmentOf } from '../media/attachments.ts';
import type { StoredMessage } from '../state/records.ts';
import type { ChatMessage, ReceivedMessage } from '../views.ts';
import { contentOf, textOf } from './history.ts';

/** `origin` is the sandbox's address, which serves decrypted media. */
export function presentReceived(message: StoredMessage, origin: string): ReceivedMessage {
  const { id, customer, company, fromCustomer, group, editedText, deleted = false } = message;
  const content = (!deleted && normalizeMessageContent(contentOf(message))) || {};
  const type = getContentType(content);
  const { contextInfo } = ((type && content[type]) || {}) as { contextInfo?: proto.IContextInfo };
  const { locationMessage: place, contactMessage, contactsArrayMessage } = content;
  const cards = contactMessage ? [contactMessage] : contactsArrayMessage?.contacts;
  const attachment = attachmentOf(content);
  const isText = !type || type === 'conversation' || type === 'extendedTextMessage';

  return {
    id,
    from: fromCustomer ? customer : company,
    text: deleted ? '' : (editedText ?? textOf(content)),
    sentAt: new Date(message.sentAt).toISOString(),
    kind: attachment?.kind ?? (isText ? 'text' : type.replace(/(Array|Creation)?Message(V\d)?$/, '')),
    group,
    media: attachment && {
      url: `${origin}/media?${new URLSearchParams({ number: customer, with: company, id }).toString()}`,
      mimetype: attachment.file.mimetype ?? '',
      fileName: content.documentMessage?.fileName ?? undefined,
      ptt: attachment.kind === 'voice',
      seconds: (content.audioMessage ?? content.videoMessage)?.seconds ?? undefined,
    },
    location: place
      ? {
          latitude: place.degreesLatitude ?? 0,
          longitude: place.degreesLongitude ?? 0,
          name: place.name ?? undefined,
          address: place.address ?? undefined,
        }
      : undefined,
    contacts: cards?.map(({ displayName, vcard }) => ({ name: displayName ?? '', vcard: vcard ?? '' })),
    buttons: message.buttons,
    quotes: contextInfo?.stanzaId || undefined,
    disappearsAfter: contextInfo?.expiration || undefined,
    forwarded: contextInfo?.isForwarded ?? false,
    reactions: Object.entries(message.reactions ?? {})
      .filter(([, emoji]) => emoji)
      .map(([from, emoji]) => ({ from, emoji })),
    edited: editedText !== undefined,
    deleted,
  };
}

export const presentChatMessage = (message: StoredMessage, origin: string): ChatMessage => ({
  ...presentReceived(message, origin),
  fromMe: message.fromCustomer,
  status: message.status,
});
