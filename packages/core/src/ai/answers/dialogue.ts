import { buffer } from 'node:stream/consumers';
import type { OpenAI } from 'openai';
import { LONGEST_LINE, type Line, type Question } from '../../automation/index.ts';
import { asJpeg } from '../../channels/media/index.ts';
import { PermanentSendError } from '../../channels/transport/index.ts';
import type { Message } from '../../inbox/messages/index.ts';
import { readFile, StoredFile } from '../../infra/files/index.ts';
import { fitConversation, wordsOf } from '../briefing/index.ts';
import { downloadedMessage, transcribe, type ChatLine, type Prompt } from '../prompts/index.ts';

const MOST_PICTURES = 3;
const LARGEST_PICTURE = 10 * 2 ** 20;
const LARGEST_COPY = 2 * 2 ** 20;

const TO_SPEAK_FIRST = '[The customer has just been passed to you. Greet them and offer help.]';

export interface Dialogue {
  /** For the model, after its instructions. */
  lines: ChatLine[];
  /** The customer's own words since the last answer. */
  question: string;
  /** Their messages before those, oldest first. */
  earlier: string[];
  hasPictures: boolean;
}

export async function dialogueOf(prompt: Prompt, { heard, history, signal }: Question): Promise<Dialogue> {
  const past = await history(prompt.maxMessages);
  const said: { words: string; own: string }[] = [];
  for (const { text, message } of heard) {
    const spoken = message?.mediaType === 'audio' && (await transcribe(prompt, message, signal));
    said.push({ words: spoken || (message ? wordsOf(message) : text), own: spoken || text });
  }
  const pictures = prompt.seesPictures ? await picturesIn(heard, signal) : [];
  return {
    lines: linesOf(
      past,
      said.map(({ words }) => words),
      pictures,
    ),
    question: said
      .map(({ own }) => own)
      .join('\n')
      .slice(-LONGEST_LINE)
      .trim(),
    earlier: past.filter(({ isCustomers }) => isCustomers).map(({ text }) => text),
    hasPictures: pictures.length > 0,
  };
}

function linesOf(
  earlier: Line[],
  heard: string[],
  pictures: OpenAI.ChatCompletionContentPartImage[],
): ChatLine[] {
  const fitting = fitConversation([...earlier.map(({ text }) => text), ...heard]);
  const past = fitting.slice(0, Math.max(fitting.length - heard.length, 0));
  const shown = earlier.slice(earlier.length - past.length);
  const text = fitting.slice(past.length).join('\n') || TO_SPEAK_FIRST;
  return [
    ...past.map((content, index): ChatLine => ({
      role: shown[index]?.isCustomers ? 'user' : 'assistant',
      content,
    })),
    { role: 'user', content: pictures.length > 0 ? [{ type: 'text', text }, ...pictures] : text },
  ];
}

const isShown = (message?: Message): message is Message =>
  message?.mediaType === 'image' &&
  Boolean(message.details.media) &&
  !message.details.isViewOnce &&
  !message.isDeleted;

/** A copy is sent, which is smaller and says nothing of where it was taken. One that cannot be read is left out. */
async function picturesIn(heard: Question['heard'], signal: AbortSignal) {
  const parts: OpenAI.ChatCompletionContentPartImage[] = [];
  for (const message of heard
    .map((one) => one.message)
    .filter(isShown)
    .slice(-MOST_PICTURES)) {
    const downloaded = await downloadedMessage(message, signal);
    const file = downloaded && (await StoredFile.findByPk(downloaded.fileId));
    const copy = file && file.size <= LARGEST_PICTURE && (await copyOf(file));
    if (copy)
      parts.push({
        type: 'image_url',
        image_url: { url: `data:image/jpeg;base64,${copy.toString('base64')}` },
      });
  }
  return parts;
}

async function copyOf(file: StoredFile): Promise<Buffer | undefined> {
  try {
    return await asJpeg(await buffer(await readFile(file)), LARGEST_COPY);
  } catch (error) {
    // The install has no ffmpeg.
    if (error instanceof PermanentSendError) return undefined;
    throw error;
  }
}
