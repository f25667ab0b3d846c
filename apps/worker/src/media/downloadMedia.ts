import { AppError, attachMedia, config, log, Message, storeFile, systemOf } from '@balcao/core';
import { Refusal, type Channel } from '../channels/index.ts';
import { playableCopyOf } from './audio.ts';

/** Streams a message's media from WhatsApp into the file store. */
export async function downloadMedia(channel: Channel, messageId: number): Promise<void> {
  const message = await Message.findByPk(messageId);
  const media = message?.details.media;
  if (!message || !media || message.fileId !== null) return;
  if (media.size > config().MAX_UPLOAD_BYTES) throw new Refusal('ERR_WAPP_MEDIA_TOO_LARGE');

  const { name, mimeType } = media;
  const file = await storeFile(systemOf(message), channel.fetchMedia(message), { name, mimeType }).catch(
    (error: unknown) => {
      // The size that a sender declares may be false.
      throw error instanceof AppError && error.code === 'ERR_FILE_TOO_LARGE'
        ? new Refusal('ERR_WAPP_MEDIA_TOO_LARGE')
        : error;
    },
  );
  const fallback =
    message.mediaType === 'audio'
      ? await playableCopyOf(file).catch(
          (err: unknown) => void log.warn({ err, messageId }, 'An audio has no MP3 copy'),
        )
      : undefined;
  await attachMedia(messageId, { file, fallback });
}
