import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { findMessage, keepTranscript, type Message } from '../../inbox/messages/index.ts';
import { storableText } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fileTooLarge, readFile, StoredFile } from '../../infra/files/index.ts';
import { unlessRunning } from '../../infra/realtime/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { callOpenAi, isAtOpenAi, tokensIn } from './callOpenAi.ts';
import { downloadedMessage, LOOK_AGAIN_MS } from './downloadedMessage.ts';
import type { Prompt } from './Prompt.ts';

const MOST_BYTES = 25 * 2 ** 20;
/** Of a voice note, roughly. */
const BYTES_IN_A_TOKEN = 200;

/** The server tells a format by the file's name. Any other goes as its MP3 copy. */
const EXTENSIONS: Record<string, string> = {
  'audio/ogg': 'ogg',
  'audio/mpeg': 'mp3',
  'audio/mp4': 'm4a',
  'audio/wav': 'wav',
  'audio/webm': 'webm',
};

/** What an audio says. It is kept with the message, and whoever asks meanwhile waits, so it is paid for once. */
export async function transcribe(prompt: Prompt, message: Message, signal?: AbortSignal): Promise<string> {
  if (message.details.transcript !== undefined) return message.details.transcript;

  const audio = await audioOf(message, signal);
  if (audio.size > MOST_BYTES) throw fileTooLarge(MOST_BYTES);
  const deadline = performance.now() + config().AI_TIMEOUT_MS;
  for (; performance.now() < deadline; await sleep(LOOK_AGAIN_MS, undefined, { signal })) {
    const transcript = await unlessRunning(`transcript:${message.id}`, async () => {
      const { details } = await findMessage({ companyId: prompt.companyId }, message.id);
      return details.transcript ?? askForTranscript(prompt, message, audio, signal);
    });
    if (transcript !== undefined) return transcript;
  }
  throw new AppError('ERR_TRANSCRIPT_PENDING');
}

async function askForTranscript(prompt: Prompt, message: Message, audio: StoredFile, signal?: AbortSignal) {
  const name = `audio.${EXTENSIONS[audio.mimeType] ?? 'ogg'}`;
  const request = {
    file: new File([await buffer(await readFile(audio))], name, { type: audio.mimeType }),
    model: transcriptionModelOf(prompt),
  };
  const { text } = await callOpenAi(
    prompt,
    z.object({ text: z.string() }),
    (client) => client.audio.transcriptions.create(request, { signal }),
    {
      feature: 'transcript',
      signal,
      estimate: (answer) => ({ input: Math.ceil(audio.size / BYTES_IN_A_TOKEN), output: tokensIn(answer) }),
    },
  );
  const transcript = storableText(text.trim().slice(0, config().MAX_MESSAGE_LENGTH));
  await keepTranscript(message.id, transcript);
  return transcript;
}

/** Other servers still know their model by the name that OpenAI has retired. */
const transcriptionModelOf = (prompt: Prompt): string =>
  prompt.transcriptionModel ||
  config().OPENAI_TRANSCRIPTION_MODEL ||
  (prompt.baseUrl && !isAtOpenAi(prompt) ? 'whisper-1' : 'gpt-transcribe');

async function audioOf(message: Message, signal?: AbortSignal): Promise<StoredFile> {
  const downloaded = await downloadedMessage(message, signal);
  if (!downloaded) throw new AppError('ERR_AUDIO_NOT_DOWNLOADED');
  const { fileId, fallbackFileId, details } = downloaded;
  const isKnown = Object.hasOwn(EXTENSIONS, details.media?.mimeType ?? '');
  return StoredFile.findByPk(isKnown ? fileId : (fallbackFileId ?? fileId), { rejectOnEmpty: true });
}
