import type { ChannelEvent } from '@balcao/core';
import { z } from 'zod';
import { listOf, maybe, part, text, time } from '../lenient.ts';
import { contentOf } from './content.ts';
import { addressOf, channelIdOf } from './ids.ts';

const person = part({
  id: text,
  first_name: text,
  last_name: text,
  username: text,
  is_bot: maybe(z.boolean()),
});
const chat = part({ id: text, type: text });
const envelope = { message_id: text, chat, from: person, date: time };

const update = part({
  message: maybe(z.looseObject({ ...envelope, reply_to_message: maybe(z.looseObject(envelope)) })),
  edited_message: maybe(z.looseObject({ ...envelope, edit_date: time })),
  callback_query: maybe(z.object({ id: text, from: person, data: text, message: part({ chat }) })),
  message_reaction: maybe(z.object({ ...envelope, new_reaction: listOf(part({ emoji: text })) })),
});

/** A bot may be added to groups and channels, whose talk is no customer's. */
const isPrivate = <About extends { chat: z.output<typeof chat> }>(about?: About): about is About =>
  about?.chat.type === 'private' && /^\d{1,20}$/.test(about.chat.id);

const writtenBy = (chatId: string, { first_name, last_name, username }: z.output<typeof person>) => ({
  chat: addressOf(chatId),
  fromMe: false,
  authorName: `${first_name} ${last_name}`.trim() || username || undefined,
  accountLabel: username && `@${username}`,
});

export function parseUpdate(payload: Buffer): ChannelEvent[] {
  const given = JSON.parse(payload.toString()) as { message?: unknown } | null;
  const {
    message,
    edited_message: edit,
    callback_query: press,
    message_reaction: reaction,
  } = update.parse(given);
  if (isPrivate(message)) {
    const { id } = message.chat;
    const quoted = message.reply_to_message;
    const quote = quoted && {
      channelId: channelIdOf(id, quoted.message_id),
      fromMe: quoted.from.is_bot ?? false,
      content: contentOf(quoted),
    };
    const channelId = channelIdOf(id, message.message_id);
    const raw = Buffer.from(JSON.stringify(given?.message));
    return [
      {
        type: 'message',
        ...writtenBy(id, message.from),
        channelId,
        sentAt: message.date,
        content: contentOf(message),
        quote,
        raw,
      },
    ];
  }
  if (press?.data && isPrivate(press.message)) {
    const { id } = press.message.chat;
    const content = { mediaType: 'chat', body: press.data, details: { isChoice: true } } as const;
    return [
      {
        type: 'message',
        ...writtenBy(id, press.from),
        channelId: channelIdOf(id, `press-${press.id}`),
        content,
        raw: Buffer.alloc(0),
      },
    ];
  }

  const about = edit ?? reaction;
  if (!isPrivate(about)) return [];
  const amendment = {
    type: 'amendment',
    chat: addressOf(about.chat.id),
    channelId: channelIdOf(about.chat.id, about.message_id),
    fromMe: false,
    sentAt: edit?.edit_date ?? about.date,
  } as const;
  if (reaction)
    return [
      {
        ...amendment,
        change: { kind: 'react', emoji: reaction.new_reaction.at(-1)?.emoji.slice(0, 32) ?? '' },
      },
    ];
  // A live location is edited at each step.
  const { mediaType, body } = contentOf(edit);
  return mediaType === 'locationMessage' ? [] : [{ ...amendment, change: { kind: 'edit', body } }];
}
