import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, type Chat, type FakeBot, type Sent } from './bots.ts';
import type { Call } from './readCall.ts';

const MB = 2 ** 20;
const bad = (why: string) => new Refusal(400, `Bad Request: ${why}`);

type Method = (bot: FakeBot, call: Call) => unknown;

async function getUpdates(bot: FakeBot, { fields, signal }: Call) {
  if (bot.webhook)
    throw new Refusal(
      409,
      "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
    );
  bot.events.emit('poll');
  bot.updates = bot.updates.filter(({ update_id }) => update_id >= Number(fields.offset ?? 0));
  if (bot.updates.length === 0 && fields.timeout) {
    const waiting = new AbortController();
    const options = { signal: AbortSignal.any([signal, waiting.signal]) };
    const isEnded = await Promise.race([
      once(bot.events, 'poll', options).then(() => true),
      once(bot.events, 'update', options).then(() => false),
      sleep(Number(fields.timeout) * 1000, false, options),
    ]).finally(() => waiting.abort());
    if (isEnded)
      throw new Refusal(
        409,
        'Conflict: terminated by other getUpdates request; make sure that only one bot instance is running',
      );
  }
  return bot.updates.slice(0, Math.min(Number(fields.limit ?? 100), 100));
}

function chatOf(bot: FakeBot, { fields }: Call): Chat {
  const chat = bot.chats.get(Number(fields.chat_id));
  if (!chat) throw bad('chat not found');
  if (chat.isBlocked) throw new Refusal(403, 'Forbidden: bot was blocked by the user');
  return chat;
}

/** `fileField` holds the upload, of up to `mostBytes`. */
const sending =
  (fileField?: string, mostBytes = 50 * MB): Method =>
  (bot, call) => {
    const { method, fields, files } = call;
    const chat = chatOf(bot, call);
    if (bot.faults.floods && bot.faults.floods-- > 0)
      throw new Refusal(429, 'Too Many Requests: retry after 1', { retry_after: 1 });
    const text = String((fields.text ?? fields.caption ?? '') as string);
    if (method === 'sendMessage' && !text.trim()) throw bad('message text is empty');
    if (text.length > (fileField ? 1024 : 4096))
      throw bad(`message ${fileField ? 'caption ' : ''}is too long`);
    const file = fileField ? files.get(String(fields[fileField]).replace('attach://', '')) : undefined;
    if (fileField && !file) throw bad('wrong file identifier/HTTP URL specified');
    if (file && file.bytes.length > mostBytes) throw new Refusal(413, 'Request Entity Too Large');
    const markup = fields.reply_markup as
      { inline_keyboard: { text: string; callback_data: string }[][] } | undefined;
    const buttons = markup?.inline_keyboard.flat() ?? [];
    if (buttons.some(({ callback_data }) => Buffer.byteLength(callback_data) > 64))
      throw bad('BUTTON_DATA_INVALID');

    const id = ++chat.lastMessageId;
    chat.sent.push({
      id: String(id),
      from: bot.username,
      text,
      sentAt: new Date().toISOString(),
      method,
      fields,
      presses: Object.fromEntries(buttons.map((button) => [button.text, button.callback_data])),
      ...(markup && { buttons: buttons.map((button) => button.text) }),
      ...(file && {
        media: {
          base64: file.bytes.toString('base64'),
          mimetype: 'application/octet-stream',
          fileName: file.name,
        },
      }),
    });
    return {
      message_id: id,
      date: Math.floor(Date.now() / 1000),
      chat: { id: Number(fields.chat_id), type: 'private' },
    };
  };

function sentIn(bot: FakeBot, call: Call, verb: string): Sent {
  const found = chatOf(bot, call).sent.find(
    ({ id, deleted }) => id === String(call.fields.message_id) && !deleted,
  );
  if (!found) throw bad(`message to ${verb} not found`);
  return found;
}

export const methods: Record<string, Method> = {
  getUpdates,
  getMe: ({ id, username }) => ({ id, is_bot: true, first_name: username, username }),
  setWebhook: (bot, { fields }) => Boolean((bot.webhook = String(fields.url))),
  deleteWebhook: (bot) => !(bot.webhook = ''),
  sendMessage: sending(),
  sendLocation: sending(),
  sendVenue: sending(),
  sendPhoto: sending('photo', 10 * MB),
  sendVideo: sending('video'),
  sendVoice: sending('voice'),
  sendDocument: sending('document'),
  sendChatAction: (bot, call) => chatOf(bot, call).actions.push(String(call.fields.action)) > 0,
  answerCallbackQuery: (bot, { fields }) => bot.unansweredPresses.delete(String(fields.callback_query_id)),
  getUserProfilePhotos: () => ({ total_count: 0, photos: [] }),
  deleteMessage: (bot, call) => (sentIn(bot, call, 'delete').deleted = true),
  editMessageText(bot, call) {
    const sent = sentIn(bot, call, 'edit');
    if (sent.text === call.fields.text) throw bad('message is not modified');
    Object.assign(sent, { text: call.fields.text, edited: true });
    return true;
  },
  getFile(bot, { fields }) {
    const id = String(fields.file_id);
    const bytes = bot.files.get(id);
    if (!bytes) throw bad('invalid file_id');
    if (bytes.length > 20 * MB) throw bad('file is too big');
    return { file_id: id, file_unique_id: id, file_size: bytes.length, file_path: `documents/${id}` };
  },
};
