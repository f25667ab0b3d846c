import { execFile } from 'node:child_process';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { MINUTE, readFile, storeFile, systemOf, type StoredFile } from '@balcao/core';

/** Plain containers only: a playlist could make ffmpeg read other files or addresses. */
const READ_SAFELY = [
  '-protocol_whitelist',
  'file',
  '-format_whitelist',
  'ogg,matroska,webm,mov,mp4,m4a,mp3,wav,aac,amr,flac',
];

export interface AudioFormat {
  name: string;
  mimeType: string;
  options: string[];
}

/** A copy of a file's sound in another format. Gives nothing when the file holds none that ffmpeg can read. */
export async function transcode(
  source: StoredFile,
  { options, ...label }: AudioFormat,
): Promise<{ file: StoredFile; seconds: number } | undefined> {
  // Through files, since some containers are read and written out of order.
  const folder = await mkdtemp(join(tmpdir(), 'balcao-audio-'));
  const [input, output] = [join(folder, 'input'), join(folder, 'output')];
  try {
    await pipeline(await readFile(source), createWriteStream(input));
    const command = [
      '-nostdin',
      '-v',
      'fatal',
      '-progress',
      'pipe:1',
      ...READ_SAFELY,
      '-i',
      input,
      '-vn',
      '-map_metadata',
      '-1',
      ...options,
      output,
    ];
    const { stdout } = await promisify(execFile)('ffmpeg', command, {
      timeout: 5 * MINUTE,
      killSignal: 'SIGKILL',
    }).catch((error: NodeJS.ErrnoException) => {
      if (error.syscall) throw new Error('ffmpeg cannot be run. Is it on PATH?', { cause: error });
      return { stdout: '' };
    });
    const seconds = Number([...stdout.matchAll(/^out_time_us=(\d+)/gm)].at(-1)?.[1] ?? 0) / 1e6;
    return seconds > 0
      ? { file: await storeFile(systemOf(source), createReadStream(output), label), seconds }
      : undefined;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
