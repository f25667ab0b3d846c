import { maxFileBytes, type Abilities } from '@balcao/contracts';
import { transcode } from '../../channels/media/index.ts';
import { PermanentSendError } from '../../channels/transport/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { attachMedia } from './media.ts';
import type { Message } from './Message.ts';

/** What WhatsApp's own apps record, and the only thing that all of them play as a voice note. */
const VOICE_NOTE = {
  name: 'audio.ogg',
  mimeType: 'audio/ogg',
  options: [
    '-ac',
    '1',
    '-ar',
    '48000',
    '-c:a',
    'libopus',
    '-b:a',
    '32k',
    '-application',
    'voip',
    '-f',
    'ogg',
  ],
};

/** For a channel that takes no Ogg. */
const M4A = {
  name: 'audio.m4a',
  mimeType: 'audio/mp4',
  options: ['-ac', '1', '-c:a', 'aac', '-b:a', '64k', '-movflags', '+faststart', '-f', 'ipod'],
};

/** Older Safari plays neither Ogg nor AMR. */
const MP3 = {
  name: 'audio.mp3',
  mimeType: 'audio/mpeg',
  options: ['-ac', '1', '-c:a', 'libmp3lame', '-b:a', '48k', '-f', 'mp3'],
};

export const playableCopyOf = async (audio: StoredFile): Promise<StoredFile | undefined> =>
  (await transcode(audio, MP3))?.file;

/** Replaces whatever was recorded or uploaded with a voice note that the channel takes. */
export async function makeVoiceNote(message: Message, abilities: Abilities): Promise<void> {
  const takes = (mimeType = '') => maxFileBytes(abilities, mimeType) > 0;
  // Only an audio that has been converted or downloaded has a fallback.
  if (message.fallbackFileId !== null && takes(message.details.media?.mimeType)) return;

  const upload = await StoredFile.findByPk(Number(message.fileId), { rejectOnEmpty: true });
  const note = await transcode(upload, takes(VOICE_NOTE.mimeType) ? VOICE_NOTE : M4A);
  if (!note) throw new PermanentSendError('ERR_UNREADABLE_AUDIO');
  const facts = { seconds: Math.max(1, Math.round(note.seconds)), isVoiceNote: true };
  await attachMedia(message.id, { file: note.file, fallback: await playableCopyOf(note.file), facts });
  await message.reload();
}
