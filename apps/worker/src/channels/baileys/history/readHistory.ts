import { log, SECOND, type HistoryFile, type HistoryPart, type PastChat } from '@balcao/core';
import { ALL_WA_PATCH_NAMES, proto, toNumber } from '@whiskeysockets/baileys';
import { addressOf, ownNameIn } from '../addresses.ts';
import type { Link } from '../link.ts';
import { fetchHistory } from './fetchHistory.ts';
import { keepChatKeys, keepNames, keepNumbers, nameOf, numbersFor } from './historyKeys.ts';
import { pastMessageOf } from './pastMessages.ts';
import { splitField } from './splitField.ts';

/** `HistorySync.conversations` and `Conversation.messages`. */
const CONVERSATIONS = 2;
const MESSAGES = 2;

const IN_A_PART = 50;

function* inParts<Item>(items: Item[]): Iterable<Item[]> {
  for (let start = 0; start < items.length; start += IN_A_PART) yield items.slice(start, start + IN_A_PART);
}

/** Even when no messages are wanted, the file has keys that the link needs. */
export async function* readHistory(
  link: Link,
  { reference, since }: HistoryFile,
): AsyncIterable<HistoryPart> {
  const notification = proto.Message.HistorySyncNotification.decode(reference);
  if (notification.syncType === proto.Message.HistorySyncType.INITIAL_BOOTSTRAP) syncSettings(link);
  const { items: chats, rest } = splitField(await fetchHistory(link, notification), CONVERSATIONS);
  const { phoneNumberToLidMappings, pushnames } = proto.HistorySync.decode(rest);

  for (const pairs of inParts(phoneNumberToLidMappings)) await keepNumbers(link, pairs);
  for (const names of inParts(since ? pushnames.filter(({ pushname }) => ownNameIn(pushname)) : [])) {
    await keepNames(link, names);
    const people = names.map(({ id, pushname }) => ({ address: addressOf([id]), name: pushname ?? '' }));
    yield { type: 'names', people };
  }

  const failures: unknown[] = [];
  for (const chat of chats) {
    try {
      yield* readChat(link, chat, since);
    } catch (error) {
      if (!link.isOnline()) throw error;
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new AggregateError(failures.slice(0, 3), 'Some chats could not be read');
}

async function* readChat(link: Link, encoded: Uint8Array, since?: Date): AsyncIterable<PastChat> {
  const { items, rest } = splitField(encoded, MESSAGES);
  const conversation = proto.Conversation.decode(rest);
  const { id, pnJid, lidJid, accountLid, displayName, name, unreadCount, markedAsUnread } = conversation;
  await keepChatKeys(link, conversation);
  if (!since) return;

  const me = link.socket.authState.creds.me ?? { id: '' };
  const chat = addressOf([id, pnJid, lidJid ?? accountLid], await numbersFor(link, [id]));
  const ownName = await nameOf(link, chat);
  // Phones list the newest first. The last part tells what is unread, so it is not the one left short.
  const parts = [...inParts(items)].map((part) => part.toReversed()).toReversed();
  for (const part of parts) {
    const stored = part.flatMap((item) => proto.HistorySyncMsg.decode(item).message ?? []);
    const numbers = await numbersFor(
      link,
      stored.map(({ participant, key }) => participant ?? key?.participant),
    );
    const messages = stored
      .flatMap((message) => pastMessageOf(message, { chatJid: id ?? '', chat, me, numbers }) ?? [])
      .filter(({ sentAt }) => sentAt >= since)
      .toSorted((a, b) => a.sentAt.getTime() - b.sentAt.getTime());
    if (messages.length === 0) continue;
    const signed = messages.findLast((each) => !each.fromMe && each.authorName);
    const unread = part === parts.at(-1) ? unreadCount || Number(markedAsUnread) : 0;
    yield {
      type: 'chat',
      chat,
      name: chat.group ? (name ?? displayName ?? undefined) : (ownName ?? signed?.authorName),
      savedName: name?.trim(),
      messages,
      unread,
      timer: chat.group ? undefined : timerOf(conversation),
    };
  }
}

const timerOf = ({ ephemeralExpiration: seconds, ephemeralSettingTimestamp }: proto.IConversation) =>
  seconds ? { seconds, at: new Date(toNumber(ephemeralSettingTimestamp) * SECOND) } : undefined;

/** The account's name, contacts and chat settings. Baileys asks for them only when it reads the history itself. */
function syncSettings({ socket }: Link): void {
  socket
    .resyncAppState(ALL_WA_PATCH_NAMES, true)
    .catch((err: unknown) => log.debug({ err }, "The phone's settings were not read"));
}
