import type { ChannelEvent, MessageContent } from '@balcao/core';
import {
  decodeMessageNode,
  isJidBroadcast,
  isJidGroup,
  isJidStatusBroadcast,
  proto,
  toNumber,
  unpadRandomMax16,
  type WAMessage,
} from '@whiskeysockets/baileys';
import { addressOf, isOurs } from './addresses.ts';
import { contentOf, UNSUPPORTED } from './content.ts';
import { entryOf, type MessageEntry } from './entry.ts';

export function parseEntry(payload: Buffer): ChannelEvent[] {
  const entry = entryOf(payload);
  if (entry.kind === 'receipt') {
    return [{ type: 'receipt', channelId: entry.id, chat: addressOf([entry.from]), ack: entry.ack }];
  }
  const { attrs, me, plaintext, absence } = entry;
  const { fullMessage } = decodeMessageNode({ tag: 'message', attrs }, me.id, me.lid ?? '');
  if (plaintext === undefined) {
    return eventsOf(
      entry,
      fullMessage,
      absence === 'withheld' ? UNSUPPORTED : { mediaType: 'ciphertext', body: '' },
    );
  }
  const message = decode(plaintext);
  const resent = fullMessage.key.fromMe ? resentByThePhone(message) : [];
  return [{ ...fullMessage, message }, ...resent].flatMap((each) =>
    eventsOf(entry, each, contentOf(each.message)),
  );
}

/** What cannot be decoded gives an empty message, which shows as unsupported. */
function decode(plaintext: string): proto.IMessage {
  try {
    const message = proto.Message.decode(unpadRandomMax16(Buffer.from(plaintext, 'base64')));
    return message.deviceSentMessage?.message ?? message;
  } catch {
    return {};
  }
}

/** The company's phone answers for a message that never reached this device, by wrapping its own copy. */
function resentByThePhone({ protocolMessage }: proto.IMessage): WAMessage[] {
  const results = protocolMessage?.peerDataOperationRequestResponseMessage?.peerDataOperationResult ?? [];
  return results.flatMap(({ placeholderMessageResendResponse: response }) =>
    response?.webMessageInfoBytes
      ? [proto.WebMessageInfo.decode(response.webMessageInfoBytes) as WAMessage]
      : [],
  );
}

function eventsOf(
  { me, numbers }: MessageEntry,
  message: WAMessage,
  content: MessageContent | undefined,
): ChannelEvent[] {
  const { id, remoteJid, remoteJidAlt, participant, participantAlt } = message.key;
  const fromMe = Boolean(message.key.fromMe);
  if (!content || !id || !remoteJid || isOurs(remoteJid, me) || isJidStatusBroadcast(remoteJid)) return [];

  // To whoever receives it, a broadcast list's message is an ordinary one from its sender.
  const chatJid = isJidBroadcast(remoteJid) ? (fromMe ? undefined : participant) : remoteJid;
  // The other form of the address describes the sender, who is not the customer when the message is ours.
  const chat = addressOf([chatJid, fromMe ? undefined : remoteJidAlt], numbers);
  if (Object.keys(chat).length === 0) return [];

  const seconds = toNumber(message.messageTimestamp);
  return [
    {
      type: 'message',
      channelId: id,
      chat,
      author:
        isJidGroup(remoteJid) && participant ? addressOf([participant, participantAlt], numbers) : undefined,
      authorName: message.pushName ?? undefined,
      fromMe,
      sentAt: seconds > 0 ? new Date(seconds * 1000) : undefined,
      content,
      raw: Buffer.from(proto.WebMessageInfo.encode({ ...message, messageTimestamp: seconds || 0 }).finish()),
    },
  ];
}
