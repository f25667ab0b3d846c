import { normalizeMessageContent } from '@whiskeysockets/baileys';
import type { StoredMessage } from '../state/records.ts';
import { contentOf } from './history.ts';

export type ReceivedMessage = ReturnType<typeof presentReceived>;
export type ChatMessage = ReturnType<typeof presentChatMessage>;

export function presentReceived(message: StoredMessage) {
  const content = normalizeMessageContent(contentOf(message));
  return {
    id: message.id,
    from: message.fromCustomer ? message.customer : message.company,
    text: content?.conversation ?? content?.extendedTextMessage?.text ?? '',
    sentAt: new Date(message.sentAt).toISOString(),
  };
}

export const presentChatMessage = (message: StoredMessage) => ({
  ...presentReceived(message),
  fromMe: message.fromCustomer,
  status: message.status,
});
