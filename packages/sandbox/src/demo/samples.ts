import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { MediaType, MessageDetails } from '@balcao/contracts';
import sharp from 'sharp';
import { writePdf } from './writePdf.ts';

// The demo's files are drawn and synthesised here, so that the project holds nobody else's.

export interface Sample {
  mediaType: MediaType;
  name: string;
  mimeType: string;
  facts?: Partial<NonNullable<MessageDetails['media']>>;
  make(): Promise<Buffer>;
}

const drawing = (width: number, height: number, shapes: string) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    ),
  );

const wheel = (x: number) =>
  `<circle cx="${x}" cy="285" r="42" fill="#d9dce3" stroke="#23252b" stroke-width="24"/>`;

const motorcycle = (paint: string, wall: string) =>
  drawing(
    640,
    400,
    `<rect width="640" height="400" fill="${wall}"/><rect y="320" width="640" height="80" fill="#0001"/>
     <ellipse cx="325" cy="340" rx="230" ry="12" fill="#0002"/>${wheel(185)}${wheel(470)}
     <path d="M470 285 420 105 378 98" fill="none" stroke="#555a66" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>
     <path d="M108 268q0-82 92-82h92q-14 76 44 76h30q42-10 36-128l40-6q34 84 20 104-58 12-62 62H262l-14-26z" fill="${paint}"/>
     <path d="M412 262a64 64 0 0 1 116-6z" fill="${paint}"/><rect x="150" y="160" width="152" height="28" rx="14" fill="#23252b"/>
     <circle cx="446" cy="112" r="15" fill="#fff6d0" stroke="#555a66" stroke-width="5"/>`,
  );

const photo = (name: string, paint: string, wall: string): Sample => ({
  mediaType: 'image',
  name,
  mimeType: 'image/jpeg',
  facts: { width: 640, height: 400 },
  make: () => motorcycle(paint, wall).jpeg({ quality: 88 }).toBuffer(),
});

const document = (name: string, line: string): Sample => ({
  mediaType: 'application',
  name,
  mimeType: 'application/pdf',
  make: async () => writePdf([[`# ${line}`]]),
});

async function ffmpeg(options: string, input?: Buffer): Promise<Buffer> {
  const run = promisify(execFile)('ffmpeg', ['-v', 'error', ...options.split(' '), 'pipe:1'], {
    encoding: 'buffer',
  });
  run.child.stdin?.on('error', () => {}).end(input);
  return (await run).stdout;
}

const SMILE = `<circle cx="128" cy="128" r="112" fill="#ffd34d" stroke="#fff" stroke-width="14"/>
  <circle cx="90" cy="104" r="13"/><circle cx="166" cy="104" r="13"/><path d="M72 148a58 58 0 0 0 112 0z"/>`;

export const samples = {
  blueMotorcycle: photo('urbana-160.jpg', '#3584e4', '#e8eef7'),
  redMotorcycle: photo('imagem.jpg', '#d9473f', '#f3ece4'),
  proposal: document('Proposta de troca.pdf', 'Duas Rodas Motos: proposta de exemplo'),
  proofOfAddress: document('comprovante.pdf', 'Comprovante de exemplo'),
  sticker: {
    mediaType: 'sticker',
    name: 'figurinha.webp',
    mimeType: 'image/webp',
    make: () => drawing(256, 256, SMILE).webp().toBuffer(),
  },
  voice: {
    mediaType: 'audio',
    name: 'audio.mp3',
    mimeType: 'audio/mpeg',
    facts: { seconds: 7, isVoiceNote: true },
    make: () =>
      ffmpeg('-f lavfi -i aevalsrc=0.2*sin(2*PI*t*(330+55*floor(2*t)))*(1-2*t+floor(2*t)):d=7 -f mp3'),
  },
  video: {
    mediaType: 'video',
    name: 'video.mp4',
    mimeType: 'video/mp4',
    facts: { width: 640, height: 400, seconds: 3 },
    make: async () =>
      ffmpeg(
        '-i pipe:0 -vf zoompan=z=1+on/300:d=75:s=640x400 -pix_fmt yuv420p -movflags frag_keyframe -f mp4',
        await motorcycle('#d9473f', '#f3ece4').png().toBuffer(),
      ),
  },
} satisfies Record<string, Sample>;

export type SampleName = keyof typeof samples;
