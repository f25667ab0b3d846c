import { Readable } from 'node:stream';
import { NO_VOICE } from '@balcao/contracts';
import { escapeUTF8 } from 'entities/escape';
import { clearAlerts, raiseAlert } from '../../accounts/alerts/index.ts';
import type { Question } from '../../automation/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { storeFile, type StoredFile } from '../../infra/files/index.ts';
import { ExternalError, ExternalRefusal, guardedFetch } from '../../infra/http/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { unseal } from '../../infra/secrets/index.ts';
import type { Prompt } from '../prompts/index.ts';

/** XML has no way to write control characters or halves of a pair. */
const escaped = (text: string): string => escapeUTF8(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));

/** The id of a reply's voice note, if it is to have one. The simulator stores nothing, so it gets none. */
export async function voiceFor(
  text: string,
  prompt: Prompt,
  { actor, ticket, signal }: Question,
): Promise<number | undefined> {
  if (prompt.voice === NO_VOICE || !ticket) return undefined;
  const subject = { companyId: actor.companyId, subjectId: prompt.id };
  try {
    const { id } = await speak(actor, prompt, text, signal);
    await clearAlerts(['voiceFailing'], subject);
    return id;
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    await raiseAlert('voiceFailing', {
      ...subject,
      values: { name: prompt.name },
      failure: error.toStored(),
    });
    return undefined;
  }
}

/** A text as a voice note, from Azure Speech. */
async function speak(
  actor: Actor,
  { voice, voiceRegion, sealedVoiceKey }: Prompt,
  text: string,
  signal: AbortSignal,
): Promise<StoredFile> {
  const url = new URL(`${config().AZURE_SPEECH_URL.replace('{region}', voiceRegion)}/cognitiveservices/v1`);
  const locale = voice.split('-', 2).join('-');
  // WhatsApp's marks for bold and struck text would be read aloud.
  const words = escaped(text.replace(/[*~]/g, ''));
  const response = await guardedFetch({ trusted: true })(url, {
    method: 'POST',
    headers: {
      'ocp-apim-subscription-key': sealedVoiceKey ? unseal(sealedVoiceKey).toString() : '',
      'content-type': 'application/ssml+xml',
      'x-microsoft-outputformat': 'ogg-24khz-16bit-mono-opus',
    },
    body: `<speak version="1.0" xml:lang="${locale}"><voice name="${voice}">${words}</voice></speak>`,
    redirect: 'manual',
    signal,
  });
  if (!response.ok) throw new ExternalRefusal(url.host, { status: response.status, body: undefined });

  const audio = Buffer.from(await response.arrayBuffer());
  if (audio.toString('latin1', 0, 4) !== 'OggS')
    throw new ExternalError('ERR_OUTSIDE_NONSENSE', { host: url.host });
  return storeFile(actor, Readable.from([audio]), { name: 'audio.ogg', mimeType: 'audio/ogg' });
}
