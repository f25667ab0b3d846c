import type { MessageContent } from '@balcao/core';
import { getContentType, normalizeMessageContent, proto } from '@whiskeysockets/baileys';

export const UNSUPPORTED: MessageContent = { mediaType: 'unsupported', body: '' };

const { REVOKE, MESSAGE_EDIT } = proto.Message.ProtocolMessage.Type;

/** What a person would see of a message. Gives nothing for what devices only tell each other. */
export function contentOf(wrapped: proto.IMessage | null | undefined): MessageContent | undefined {
  const message = normalizeMessageContent(wrapped) ?? {};
  const text = message.conversation || message.extendedTextMessage?.text;
  if (text) return { mediaType: 'chat', body: text };

  const kind = getContentType(message);
  if (!kind) return message.senderKeyDistributionMessage ? undefined : UNSUPPORTED;
  if (kind === 'protocolMessage') {
    const { type, key } = message.protocolMessage ?? {};
    return key && (type === REVOKE || type === MESSAGE_EDIT) ? UNSUPPORTED : undefined;
  }
  const caption = (message.imageMessage ?? message.videoMessage ?? message.documentMessage)?.caption;
  return { ...UNSUPPORTED, body: caption ?? '' };
}
