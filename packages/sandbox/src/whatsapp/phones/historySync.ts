import { deflateSync } from 'node:zlib';
import { proto } from '@whiskeysockets/baileys';
import { upload } from '../media/attachments.ts';
import type { Device, PastChat, StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { seconds } from '../wire/stanza.ts';
import { lidJid, phoneJid } from './directory.ts';
import { contentOf } from './history.ts';
import { chatsOn, isGroup } from './pastChats.ts';
import { sendToOwnDevice } from './sendToOwnDevice.ts';

const { INITIAL_BOOTSTRAP, PUSH_NAME, RECENT, FULL } = proto.HistorySync.HistorySyncType;
const { SERVER_ACK, DELIVERY_ACK, READ } = proto.WebMessageInfo.Status;
const STATUSES = { sent: SERVER_ACK, delivered: DELIVERY_ACK, read: READ };

const RECENT_MS = 92 * 86_400_000;
const IN_A_FILE = 5000;

interface Line {
  chat: PastChat;
  message: StoredMessage;
}

/**
 * What a phone sends a device that it has just linked: each chat's last message, people's names, and then the
 * rest in files, newest first. What is older than three months comes only if the device asked for it.
 */
export async function syncHistory(world: World, device: Device, { requireFullSync }: proto.IDeviceProps) {
  const chats = chatsOn(world, device.number);
  if (chats.length === 0) return;
  const linesOf = (chat: PastChat) =>
    chat.messages
      .toSorted((a, b) => a.sentAt - b.sentAt)
      .map((message) => ({ chat, message }))
      .toReversed();
  const lines = chats.map(linesOf);
  const people = chats.filter((chat) => !isGroup(chat));
  const authors = chats
    .filter(isGroup)
    .flatMap(({ messages }) => messages.filter((each) => each.fromCustomer));
  const numbers = new Set([...people.map((chat) => chat.with), ...authors.map(({ customer }) => customer)]);

  await send(world, device, {
    syncType: INITIAL_BOOTSTRAP,
    conversations: conversationsOf(
      world,
      lines.flatMap((ofChat) => ofChat.slice(0, 1)),
    ),
    phoneNumberToLidMappings: [...numbers].map((number) => ({
      pnJid: phoneJid(number),
      lidJid: lidJid(world, number),
    })),
  });
  const pushnames = people.map((chat) => ({ id: phoneJid(chat.with), pushname: chat.name ?? '-' }));
  await send(world, device, { syncType: PUSH_NAME, pushnames });

  const { recent = [], old = [] } = Object.groupBy(
    lines.flatMap((ofChat) => ofChat.slice(1)),
    ({ message }) => (message.sentAt > Date.now() - RECENT_MS ? 'recent' : 'old'),
  );
  await sendInChunks(world, device, RECENT, recent);
  if (requireFullSync) await sendInChunks(world, device, FULL, old);
}

async function sendInChunks(
  world: World,
  device: Device,
  syncType: proto.HistorySync.HistorySyncType,
  lines: Line[],
) {
  const count = Math.ceil(lines.length / IN_A_FILE);
  for (let chunkOrder = 1; chunkOrder <= count; chunkOrder++) {
    const conversations = conversationsOf(
      world,
      lines.slice((chunkOrder - 1) * IN_A_FILE, chunkOrder * IN_A_FILE),
    );
    await send(world, device, {
      syncType,
      conversations,
      chunkOrder,
      progress: Math.floor((100 * chunkOrder) / count),
    });
  }
}

function conversationsOf(world: World, lines: Line[]): proto.IConversation[] {
  return [...Map.groupBy(lines, ({ chat }) => chat)].map(([chat, ofChat]) => {
    const id = isGroup(chat) ? chat.with : lidJid(world, chat.with);
    const messages = ofChat.map(({ message }) => ({
      message: {
        key: { id: message.id, remoteJid: id, fromMe: !message.fromCustomer },
        participant: isGroup(chat) && message.fromCustomer ? lidJid(world, message.customer) : undefined,
        message: contentOf(message),
        messageTimestamp: seconds(message.sentAt),
        status: message.fromCustomer ? undefined : STATUSES[message.status],
      },
    }));
    const name = isGroup(chat) ? chat.name : chat.savedAs;
    return { id, name, unreadCount: chat.unread, ephemeralExpiration: chat.disappearsAfter, messages };
  });
}

async function send(world: World, device: Device, sync: proto.IHistorySync) {
  const { syncType, chunkOrder, progress } = sync;
  const compressed = deflateSync(proto.HistorySync.encode(sync).finish());
  const file =
    syncType === INITIAL_BOOTSTRAP
      ? { initialHistBootstrapInlinePayload: compressed }
      : await upload(world, compressed, 'md-msg-hist', [device.number]);
  await sendToOwnDevice(world, device, {
    type: proto.Message.ProtocolMessage.Type.HISTORY_SYNC_NOTIFICATION,
    historySyncNotification: { ...file, syncType: Number(syncType), chunkOrder, progress },
  });
}
