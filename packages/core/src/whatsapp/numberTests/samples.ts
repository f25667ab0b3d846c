import { Readable } from 'node:stream';
import { crc32, deflateSync } from 'node:zlib';
import type { Translated } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { storeFile } from '../../infra/files/index.ts';

export const sampleTexts = {
  sent: {
    pt: 'Teste do Balcão: seu código chegou.',
    en: 'Balcão test: your code arrived.',
    es: 'Prueba de Balcão: tu código llegó.',
  },
  edited: {
    pt: 'Teste do Balcão: este texto foi editado.',
    en: 'Balcão test: this text was edited.',
    es: 'Prueba de Balcão: este texto fue editado.',
  },
} satisfies Record<string, Translated>;

export async function storeSamples(actor: Actor) {
  const picture = await storeFile(actor, Readable.from([stripes()]), {
    name: 'test.png',
    mimeType: 'image/png',
  });
  const sound = await storeFile(actor, Readable.from([chime()]), { name: 'test.wav', mimeType: 'audio/wav' });
  return { pictureId: picture.id, voiceNoteId: sound.id };
}

const COLOURS = ['be2a2a', 'f0b65a', '5ccb8a', '4a4fd6'];
const [WIDTH, HEIGHT] = [480, 320];

/** A PNG. */
function stripes(): Buffer {
  const size = Buffer.concat([bigEndian(WIDTH), bigEndian(HEIGHT)]);
  const eightBitRgb = Buffer.from([8, 2, 0, 0, 0]);
  // Each row starts with its filter, which is none.
  const row = `00${COLOURS.map((colour) => colour.repeat(WIDTH / COLOURS.length)).join('')}`;
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([size, eightBitRgb])),
    chunk('IDAT', deflateSync(Buffer.from(row.repeat(HEIGHT), 'hex'))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), named, bigEndian(crc32(named))]);
}

const bigEndian = (value: number) => littleEndian(value).swap32();

function littleEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

const NOTES_HZ = [523, 659, 784];
const [RATE, NOTE_LENGTH] = [8000, 5600];

/** A WAV, which the worker turns into a voice note as it does an agent's recording. */
function chime(): Buffer {
  const levels = NOTES_HZ.flatMap((pitch) =>
    Array.from(
      { length: NOTE_LENGTH },
      (_, at) => 128 + 90 * (1 - at / NOTE_LENGTH) * Math.sin((2 * Math.PI * pitch * at) / RATE),
    ),
  );
  const [monoPcm, eightBits] = [Buffer.from([1, 0, 1, 0]), Buffer.from([1, 0, 8, 0])];
  const format = Buffer.concat([monoPcm, littleEndian(RATE), littleEndian(RATE), eightBits]);
  return riff(
    'RIFF',
    Buffer.concat([Buffer.from('WAVE'), riff('fmt ', format), riff('data', Buffer.from(levels))]),
  );
}

const riff = (type: string, data: Buffer) =>
  Buffer.concat([Buffer.from(type), littleEndian(data.length), data]);
