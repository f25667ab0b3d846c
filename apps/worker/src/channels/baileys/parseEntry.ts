import type { ChannelEvent, IncomingMessage, MessageContent } from '@balcao/core';
import {
  decodeMessageNode,
  isJidBroadcast,
  isJidGroup,
  proto,
  toNumber,
  unpadRandomMax16,
  type WAMessage,
} from '@whiskeysockets/baileys';
import { UNSUPPORTED } from '../contents.ts';
import { addressOf, isIgnored, isOurs } from './addresses.ts';
import { changeIn, contentOf, contextOf } from './content.ts';
import { entryOf, type CallEntry, type MessageEntry } from './entry.ts';

const IN_PLACE_OF: Record<NonNullable<MessageEntry['absence']>, MessageContent> = {
  undecrypted: { mediaType: 'ciphertext', body: '' },
  withheld: UNSUPPORTED,
  viewOnce: { ...UNSUPPORTED, details: { isViewOnce: true } },
};

const timeOf = (seconds: number) => (seconds > 0 && seconds < 2 ** 32 ? new Date(seconds * 1000) : undefined);

export function parseEntry(payload: Buffer): ChannelEvent[] {
  const entry = entryOf(payload);
  if (entry.kind === 'receipt')
    return [{ type: 'receipt', channelId: entry.id, chat: addressOf([entry.from]), ack: entry.ack }];
  if (entry.kind === 'call') return [callLogOf(entry, payload)];

  const { attrs, me, plaintext } = entry;
  const { fullMessage } = decodeMessageNode({ tag: 'message', attrs }, me.id, me.lid ?? '');
  if (plaintext === undefined) return eventsOf(entry, fullMessage);
  const message = decode(plaintext);
  const resent = fullMessage.key.fromMe ? resentByThePhone(message) : [];
  return [{ ...fullMessage, message }, ...resent].flatMap((each) => eventsOf(entry, each));
}

const callLogOf = (
  { id, from, fromAlt, name, seconds, isVideo }: CallEntry,
  raw: Buffer,
): IncomingMessage => ({
  type: 'message',
  channelId: id,
  chat: addressOf([from, fromAlt]),
  authorName: name,
  fromMe: false,
  sentAt: timeOf(seconds),
  content: { mediaType: 'call_log', body: '', details: { call: { isVideo } } },
  raw,
});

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

function eventsOf({ me, numbers, absence }: MessageEntry, full: WAMessage): ChannelEvent[] {
  const { id, remoteJid, remoteJidAlt, participant, participantAlt } = full.key;
  const fromMe = Boolean(full.key.fromMe);
  if (!id || !remoteJid || isIgnored(remoteJid)) return [];

  // To whoever receives it, a broadcast list's message is an ordinary one from its sender.
  const chatJid = isJidBroadcast(remoteJid) ? (fromMe ? undefined : participant) : remoteJid;
  // The other form of the address describes the sender, who is not the customer when the message is ours.
  const chat = addressOf([chatJid, fromMe ? undefined : remoteJidAlt], numbers);
  if (Object.keys(chat).length === 0 || isOurs(chatJid ?? '', me)) return [];

  const seconds = toNumber(full.messageTimestamp) || 0;
  const author =
    isJidGroup(remoteJid) && participant ? addressOf([participant, participantAlt], numbers) : undefined;
  const written = { chat, author, authorName: full.pushName ?? undefined, fromMe, sentAt: timeOf(seconds) };
  const amended = changeIn(full.message);
  if (amended)
    return [{ type: 'amendment', ...written, channelId: amended.targetId, change: amended.change }];

  const content = absence ? IN_PLACE_OF[absence] : contentOf(full.message);
  if (!content) return [];
  const raw = Buffer.from(proto.WebMessageInfo.encode({ ...full, messageTimestamp: seconds }).finish());
  return [{ type: 'message', ...written, channelId: id, content, quote: quoteIn(full, me), raw }];
}

function quoteIn({ message }: WAMessage, me: MessageEntry['me']): IncomingMessage['quote'] {
  const { stanzaId, participant, quotedMessage } = contextOf(message) ?? {};
  if (!stanzaId) return undefined;
  return {
    channelId: stanzaId,
    fromMe: isOurs(participant ?? '', me),
    content: contentOf(quotedMessage) ?? UNSUPPORTED,
  };
}
