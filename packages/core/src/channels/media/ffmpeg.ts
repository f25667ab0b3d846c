import { execFile } from 'node:child_process';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { systemOf } from '../../infra/access/index.ts';
import { readFile, storeFile, type StoredFile } from '../../infra/files/index.ts';
import { MINUTE } from '../../infra/runtime/index.ts';
import { PermanentSendError } from '../transport/index.ts';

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

/** What ffmpeg writes to its output. That is empty when it fails, or would write more than `mostBytes`. */
export async function runFfmpeg(
  command: string[],
  { input, mostBytes = 2 ** 20 }: { input?: Buffer; mostBytes?: number } = {},
): Promise<Buffer<ArrayBuffer>> {
  const running = promisify(execFile)('ffmpeg', ['-nostdin', '-v', 'fatal', ...command], {
    encoding: 'buffer',
    maxBuffer: mostBytes,
    timeout: 5 * MINUTE,
    killSignal: 'SIGKILL',
  });
  // It may stop reading before the end.
  running.child.stdin?.on('error', () => {}).end(input);
  const { stdout } = await running.catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') throw new PermanentSendError('ERR_FFMPEG_MISSING');
    if (error.syscall) throw new Error('ffmpeg cannot be run', { cause: error });
    return { stdout: Buffer.alloc(0) };
  });
  return stdout;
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
    const stdout = (await runFfmpeg(command)).toString();
    const seconds = Number([...stdout.matchAll(/^out_time_us=(\d+)/gm)].at(-1)?.[1] ?? 0) / 1e6;
    return seconds > 0
      ? { file: await storeFile(systemOf(source), createReadStream(output), label), seconds }
      : undefined;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
