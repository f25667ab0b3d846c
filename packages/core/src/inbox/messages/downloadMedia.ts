import type { ErrorCode } from '@balcao/contracts';
import { Connection } from '../../channels/connections/index.ts';
import { PermanentSendError, type Channel, type Lease } from '../../channels/transport/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { storeFile, type FileLabel } from '../../infra/files/index.ts';
import { defineJob, TRIES_FOR_A_DAY } from '../../infra/jobs/index.ts';
import { config, log } from '../../infra/runtime/index.ts';
import { playableCopyOf } from './audio.ts';
import { lockMessage } from './findMessages.ts';
import { attachMedia } from './media.ts';
import { Message } from './Message.ts';
import { saveMessage } from './saveMessage.ts';

/** The fault is our file store's, and WhatsApp still has the file. */
class StoreFault extends Error {}

/** Streams a message's media from its channel into the file store. */
export const downloadMedia = defineJob({
  kind: 'connection',
  name: 'downloadMedia',
  atOnce: 4,
  // A day is time enough to mend a disk.
  tries: (error) => (error instanceof StoreFault ? TRIES_FOR_A_DAY : 4),
  run: (_lease: Lease, { messageId }: { messageId: number }, channel: Channel) =>
    download(channel, messageId),
  giveUp: (_lease, { messageId }, error) =>
    giveUpDownload(messageId, error instanceof PermanentSendError ? error.code : 'ERR_WAPP_DOWNLOAD_MEDIA'),
});

async function download(channel: Channel, messageId: number): Promise<void> {
  const message = await Message.findByPk(messageId);
  const media = message?.details.media;
  if (!message || !media || message.fileId !== null) return;
  if (media.size > config().MAX_UPLOAD_BYTES) throw new PermanentSendError('ERR_WAPP_MEDIA_TOO_LARGE');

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
      throw new PermanentSendError('ERR_WAPP_MEDIA_TOO_LARGE');
    throw isSourceAtWork ? cause : new StoreFault('The file could not be stored', { cause });
  }
}

const giveUpDownload = (id: number, failure: ErrorCode): Promise<void> =>
  transaction(async () => {
    const message = await lockMessage({ id, fileId: null });
    if (message?.details.media) await saveMessage(message, { failure });
  });

export async function giveUpDownloadsOn({ id }: Connection): Promise<void> {
  const waiting = await query<{ payload: { messageId: number } }>(
    sql`SELECT payload FROM connection_jobs WHERE connection_id = ${id} AND name = ${downloadMedia.name}`,
  );
  for (const { payload } of waiting) await giveUpDownload(payload.messageId, 'ERR_WAPP_DELETED');
}
