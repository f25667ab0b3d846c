import type { MediaType } from '@balcao/contracts';
import type { Card, MessageContent } from '@balcao/core';

// So that a message reads the same whichever channel brought it.

export const UNSUPPORTED: MessageContent = { mediaType: 'unsupported', body: '' };

const WORDS: Partial<Record<MediaType, string>> = {
  image: 'imagem',
  sticker: 'figurinha',
  application: 'documento',
};

/** For a file that came without a name. */
export function nameOfMedia(mediaType: MediaType, mimeType: string): string {
  const ending = /^(?:image|video|audio)\/(\w{2,4})$/
    .exec(mimeType)?.[1]
    ?.replace('mpeg', 'mp3')
    .replace('jpeg', 'jpg');
  return [WORDS[mediaType] ?? mediaType, ending].filter(Boolean).join('.');
}

export function writeCard({ name, numbers }: Card): { displayName: string; vcard: string } {
  const fullName = name.replace(/[\\;,]/g, '\\$&').replace(/[\r\n]+/g, ' ');
  const phones = numbers.map((number) => `TEL;type=CELL;waid=${number}:+${number}`);
  return {
    displayName: name,
    vcard: ['BEGIN:VCARD', 'VERSION:3.0', `FN:${fullName}`, ...phones, 'END:VCARD'].join('\n'),
  };
}
