import {
  AppError,
  attachMedia,
  config,
  log,
  Message,
  storeFile,
  systemOf,
  type FileLabel,
} from '@balcao/core';
import { Refusal, type Channel } from '../channels/index.ts';
import { playableCopyOf } from './audio.ts';

/** The fault is our file store's, and WhatsApp still has the file. */
export class StoreFault extends Error {}

/** Streams a message's media from WhatsApp into the file store. */
export async function downloadMedia(channel: Channel, messageId: number): Promise<void> {
  const message = await Message.findByPk(messageId);
  const media = message?.details.media;
  if (!message || !media || message.fileId !== null) return;
  if (media.size > config().MAX_UPLOAD_BYTES) throw new Refusal('ERR_WAPP_MEDIA_TOO_LARGE');

  const file = await store(channel.fetchMedia(message), message, media);
  const fallback =
    message.mediaType === 'audio'
      ? await playableCopyOf(file).catch(
          (err: unknown) => void log.warn({ err, messageId }, 'An audio has no MP3 copy'),
        )
      : undefined;
  await attachMedia(messageId, { file, fallback });
}

async function store(bytes: AsyncIterable<Uint8Array>, message: Message, { name, mimeType }: FileLabel) {
  let isSourceAtWork = false;
  async function* watched() {
    isSourceAtWork = true;
    for await (const chunk of bytes) {
      isSourceAtWork = false;
      yield chunk;
      isSourceAtWork = true;
    }
    isSourceAtWork = false;
  }
  try {
    return await storeFile(systemOf(message), watched(), { name, mimeType });
  } catch (cause) {
    // The size that a sender declares may be false.
    if (cause instanceof AppError && cause.code === 'ERR_FILE_TOO_LARGE')
      throw new Refusal('ERR_WAPP_MEDIA_TOO_LARGE');
    throw isSourceAtWork ? cause : new StoreFault('The file could not be stored', { cause });
  }
}
