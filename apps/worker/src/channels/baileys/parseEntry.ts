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
import { unsupported, UNSUPPORTED } from '../contents.ts';
import { addressOf, isIgnored, isOurs, ownNameIn } from './addresses.ts';
import {
  changeIn,
  contentOf,
  contextOf,
  sealedChangeIn,
  timeOf,
  timerOf,
  timerSetBy,
} from './content/index.ts';
import { entryOf, type CallEntry, type MessageEntry } from './entry.ts';
import { historyNoticeIn } from './history/notice.ts';

const IN_PLACE_OF: Record<NonNullable<MessageEntry['absence']>, MessageContent> = {
  undecrypted: { mediaType: 'ciphertext', body: '' },
  withheld: unsupported('withheld'),
  viewOnce: { ...UNSUPPORTED, details: { isViewOnce: true, unsupportedKind: 'viewOnce' } },
};

export function parseEntry(payload: Buffer): ChannelEvent[] {
  const entry = entryOf(payload);
  if (entry.kind === 'receipt')
    return [{ type: 'receipt', channelId: entry.id, chat: addressOf([entry.from]), ack: entry.ack }];
  if (entry.kind === 'call') return [callLogOf(entry, payload)];

  const { attrs, me, plaintext } = entry;
  const { fullMessage } = decodeMessageNode({ tag: 'message', attrs }, me.id, me.lid ?? '');
  if (plaintext === undefined) return eventsOf(entry, fullMessage);
  const message = decode(plaintext);
  const notice = fullMessage.key.fromMe && historyNoticeIn(message);
  if (notice) return [notice];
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
  authorName: ownNameIn(name),
  fromMe: false,
  sentAt: timeOf(seconds),
  content: { mediaType: 'call_log', body: '', details: { call: { isVideo } } },
  raw,
});

/** What cannot be decoded gives an empty message, which shows as unsupported. */
function decode(plaintext: string): proto.IMessage {
  try {
    const message = proto.Message.decode(unpadRandomMax16(Buffer.from(plaintext, 'base64')));
    const inner = message.deviceSentMessage?.message;
    if (!inner) return message;
    // The company's phone leaves the message's secret outside the wrapper.
    if (message.messageContextInfo)
      inner.messageContextInfo = Object.assign(message.messageContextInfo, inner.messageContextInfo);
    return inner;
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

export function eventsOf(
  { me, numbers, absence }: Pick<MessageEntry, 'me' | 'numbers' | 'absence'>,
  full: WAMessage,
): ChannelEvent[] {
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
  const written = { chat, author, authorName: ownNameIn(full.pushName), fromMe, sentAt: timeOf(seconds) };
  const amended =
    changeIn(full.message) ?? sealedChangeIn(full.message, [author ?? chat, addressOf([me.id, me.lid])]);
  if (amended)
    return [{ type: 'amendment', ...written, channelId: amended.targetId, change: amended.change }];
  const newTimer = timerSetBy(full.message);
  if (newTimer !== undefined) return [{ type: 'timer', chat, seconds: newTimer, sentAt: written.sentAt }];

  const content = absence ? IN_PLACE_OF[absence] : contentOf(full.message);
  if (!content) return [];
  const raw = Buffer.from(proto.WebMessageInfo.encode({ ...full, messageTimestamp: seconds }).finish());
  // A broadcast does not follow the chat's timer, and a group's is asked of WhatsApp.
  const timer = chat.group || isJidBroadcast(remoteJid) ? undefined : timerOf(full.message);
  return [{ type: 'message', ...written, channelId: id, content, quote: quoteIn(full, me), timer, raw }];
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
