import { Ack } from '@balcao/contracts';
import { now, type Address, type PastMessage } from '@balcao/core';
import { normalizeMessageContent, proto, toNumber } from '@whiskeysockets/baileys';
import { addressOf } from '../addresses.ts';
import type { MessageEntry } from '../entry.ts';
import { eventsOf } from '../parseEntry.ts';

const { Status } = proto.WebMessageInfo;

const ACKS = new Map<proto.WebMessageInfo.Status | null | undefined, Ack>([
  [Status.DELIVERY_ACK, Ack.delivered],
  [Status.READ, Ack.read],
  [Status.PLAYED, Ack.played],
]);

interface InChat extends Pick<MessageEntry, 'me' | 'numbers'> {
  chatJid: string;
  chat: Address;
}

/** Nothing for the phone's own notices, such as that of a deleted message or a changed security code. */
export function pastMessageOf(stored: proto.IWebMessageInfo, inChat: InChat): PastMessage | undefined {
  if (!stored.message) return undefined;
  // An edited message is stored as its last edit.
  const { protocolMessage } = normalizeMessageContent(stored.message) ?? {};
  const edit = protocolMessage?.editedMessage ? protocolMessage : undefined;
  const key = {
    id: edit?.key?.id ?? stored.key?.id,
    fromMe: stored.key?.fromMe,
    remoteJid: inChat.chatJid,
    participant: stored.participant ?? stored.key?.participant,
  };
  const { messageTimestamp, pushName, messageSecret } = stored;
  const message = edit?.editedMessage ?? stored.message;
  const [event] = eventsOf(inChat, { key, message, messageTimestamp, pushName, messageSecret });
  if (event?.type !== 'message' || !event.sentAt) return undefined;
  return {
    ...event,
    chat: inChat.chat,
    sentAt: event.sentAt < now() ? event.sentAt : now(),
    ack: ACKS.get(stored.status) ?? Ack.sent,
    isEdited: Boolean(edit ?? stored.message.editedMessage),
    reactions: (stored.reactions ?? []).map((reaction) => reactionOf(reaction, inChat)),
  };
}

function reactionOf({ key, text, senderTimestampMs }: proto.IReaction, { chat, numbers }: InChat) {
  const author = chat.group ? addressOf([key?.participant], numbers) : chat;
  return { author: key?.fromMe ? undefined : author, emoji: text ?? '', at: toNumber(senderTimestampMs) };
}
