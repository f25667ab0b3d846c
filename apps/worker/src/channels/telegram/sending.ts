import { telegramContract } from '@balcao/contracts';
import { PermanentSendError, type OutboundMessage, type Sent } from '@balcao/core';
import type { Message } from 'grammy/types';
import { assertTakesFile } from '../contents.ts';
import { BotApiError, type Bot } from './botApi.ts';
import { withEntities } from './entities.ts';
import { channelIdOf, messageIdOf } from './ids.ts';

const MOST_PHOTO_BYTES = 10 * 2 ** 20;
const MOST_CALLBACK_BYTES = 64;

export async function sendToTelegram(bot: Bot, chatId: number, outbound: OutboundMessage): Promise<Sent> {
  const raw = Buffer.alloc(0);
  if (outbound.change) return amend(bot, chatId, outbound).then(() => ({ raw }));
  return { raw, channelId: channelIdOf(chatId, (await send(bot, chatId, outbound)).message_id) };
}

async function amend({ api }: Bot, chatId: number, { message, change }: OutboundMessage): Promise<void> {
  const messageId = messageIdOf(message.channelId);
  if (!messageId) throw new PermanentSendError('ERR_CHANNEL_REFUSED');
  const edited = change?.kind === 'edit' && withEntities(change.body);
  try {
    await (edited
      ? api.editMessageText(chatId, messageId, edited.text, { entities: edited.entities })
      : api.deleteMessage(chatId, messageId));
  } catch (error) {
    // An earlier attempt did it, and its answer was lost.
    if (!(error instanceof BotApiError && /is not modified|to delete not found/.test(error.message)))
      throw error;
  }
}

function send(bot: Bot, chatId: number, outbound: OutboundMessage): Promise<Message> {
  const { api } = bot;
  const { message, openFile } = outbound;
  const { location } = message.details;
  const quotedId = messageIdOf(outbound.quoted?.channelId);
  const menu =
    outbound.menu?.choices.every(({ answer }) => Buffer.byteLength(answer) <= MOST_CALLBACK_BYTES) &&
    outbound.menu;
  const options = {
    ...(quotedId && { reply_parameters: { message_id: quotedId, allow_sending_without_reply: true } }),
    ...(menu && {
      reply_markup: {
        inline_keyboard: menu.choices.map(({ title, answer }) => [{ text: title, callback_data: answer }]),
      },
    }),
  };
  const { text, entities } = withEntities(menu ? menu.heading || menu.label : message.body);
  if (openFile)
    return sendFile(bot, chatId, outbound, { ...options, caption: text, caption_entities: entities });
  if (!location) return api.sendMessage(chatId, text, { ...options, entities });
  const { latitude, longitude, name, address } = location;
  return name
    ? api.sendVenue(chatId, latitude, longitude, name, address ?? name, options)
    : api.sendLocation(chatId, latitude, longitude, options);
}

/** By upload, since Telegram fetches few types from an address. */
async function sendFile(
  { api, InputFile }: Bot,
  chatId: number,
  { message, openFile }: OutboundMessage,
  options: object,
) {
  const { media } = message.details;
  if (!media || !openFile) throw new PermanentSendError('ERR_NO_FILE_FOUND');
  assertTakesFile(telegramContract.abilities, media);
  // The name goes into a header with no quotes.
  const file = () => new InputFile(openFile, media.name.replace(/[;"]/g, '_'));
  const asDocument = () => api.sendDocument(chatId, file(), options);
  if (message.mediaType === 'audio') return api.sendVoice(chatId, file(), options);
  if (message.mediaType === 'video') return api.sendVideo(chatId, file(), options);
  if (message.mediaType !== 'image' || media.size > MOST_PHOTO_BYTES) return asDocument();
  return api.sendPhoto(chatId, file(), options).catch((error: unknown) => {
    // One that is too long or too narrow.
    if (error instanceof BotApiError && error.status === 400 && /PHOTO|IMAGE/.test(error.message))
      return asDocument();
    throw error;
  });
}
