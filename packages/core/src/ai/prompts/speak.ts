import { Readable } from 'node:stream';
import { escapeUTF8 } from 'entities/escape';
import type { Actor } from '../../infra/access/index.ts';
import { storeFile, type StoredFile } from '../../infra/files/index.ts';
import { ExternalError, ExternalRefusal, guardedFetch } from '../../infra/http/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { unseal } from '../../infra/secrets/index.ts';
import type { Prompt } from './Prompt.ts';

/** XML has no way to write control characters or halves of a pair. */
const escaped = (text: string): string => escapeUTF8(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));

/** A text as a voice note, from Azure Speech. */
export async function speak(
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
