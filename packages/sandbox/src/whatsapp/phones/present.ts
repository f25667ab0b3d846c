import { normalizeMessageContent } from '@whiskeysockets/baileys';
import type { StoredMessage } from '../state/records.ts';
import type { ChatMessage, ReceivedMessage } from '../views.ts';
import { contentOf } from './history.ts';

export function presentReceived(message: StoredMessage): ReceivedMessage {
  const content = normalizeMessageContent(contentOf(message));
  return {
    id: message.id,
    from: message.fromCustomer ? message.customer : message.company,
    text: content?.conversation ?? content?.extendedTextMessage?.text ?? '',
    sentAt: new Date(message.sentAt).toISOString(),
  };
}

export const presentChatMessage = (message: StoredMessage): ChatMessage => ({
  ...presentReceived(message),
  fromMe: message.fromCustomer,
  status: message.status,
});
