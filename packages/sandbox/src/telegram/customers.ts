import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { customerMessage } from '../channels/index.ts';
import { CallError, parse } from '../whatsapp/index.ts';
import { addUpdate, type Chat, type FakeBot } from './bots.ts';

const telegramMessage = customerMessage.extend({
  from: z.coerce.string().regex(/^\d{1,15}$/, "Give the person's id, in digits"),
  /** More fields of the Bot API's `Message`. */
  fields: z.record(z.string(), z.unknown()).optional(),
});

const FILE_FIELDS: Record<string, string | undefined> = {
  image: 'photo',
  video: 'video',
  voice: 'voice',
  audio: 'audio',
  sticker: 'sticker',
};

const seconds = () => Math.floor(Date.now() / 1000);

export function chatWith(bot: FakeBot, id: string): Chat {
  const chat = bot.chats.get(Number(id)) ?? { lastMessageId: 0, sent: [], isBlocked: false, actions: [] };
  bot.chats.set(Number(id), chat);
  return chat;
}

const envelopeOf = (id: string, name = 'Cliente') => ({
  from: { id: Number(id), is_bot: false, first_name: name, username: `cliente${id}` },
  chat: { id: Number(id), type: 'private', first_name: name },
  date: seconds(),
});

/** What the customers of some bots can do. `botOf` takes the `to` of a call. */
export const customersOf = (botOf: (to?: string) => FakeBot) => ({
  send(input: unknown) {
    const { from, to, name, text, id, media, fields } = parse(telegramMessage, input);
    const bot = botOf(to);
    const fileId = randomUUID();
    const bytes = Buffer.from(media?.base64 ?? '', 'base64');
    if (media) bot.files.set(fileId, bytes);
    const file = { file_id: fileId, file_unique_id: fileId, file_size: bytes.length };
    const field = media && (FILE_FIELDS[media.kind] ?? 'document');
    const content = field
      ? {
          caption: text,
          [field]:
            field === 'photo' ? [file] : { ...file, mime_type: media.mimetype, file_name: media.fileName },
        }
      : { text };
    const messageId = Number(id ?? ++chatWith(bot, from).lastMessageId);
    addUpdate(bot, { message: { message_id: messageId, ...envelopeOf(from, name), ...content, ...fields } });
    return { id: String(messageId) };
  },

  edit({ from, to, id, text }: Record<'from' | 'to' | 'id' | 'text', string>) {
    addUpdate(botOf(to), {
      edited_message: { message_id: Number(id), ...envelopeOf(from), edit_date: seconds(), text },
    });
  },

  react({ from, to, id, emoji }: Record<'from' | 'to' | 'id' | 'emoji', string>) {
    const { from: user, ...envelope } = envelopeOf(from);
    const reactions = { old_reaction: [], new_reaction: emoji ? [{ type: 'emoji', emoji }] : [] };
    addUpdate(botOf(to), { message_reaction: { message_id: Number(id), ...envelope, user, ...reactions } });
  },

  /** A button of the bot's latest message. */
  press({ from, to, title }: Record<'from' | 'to' | 'title', string>) {
    const bot = botOf(to);
    const latest = chatWith(bot, from).sent.at(-1);
    const data = latest?.presses[title];
    if (!data) throw new CallError(404, `The latest message has no button ${title}`);
    const { from: person, ...envelope } = envelopeOf(from);
    const id = randomUUID();
    bot.unansweredPresses.add(id);
    addUpdate(bot, {
      callback_query: { id, from: person, data, message: { message_id: Number(latest.id), ...envelope } },
    });
  },

  chat: (from: string, to?: string) => chatWith(botOf(to), from),
});
