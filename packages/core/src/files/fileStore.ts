import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { config } from '../runtime/index.ts';

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

const locate = (key: string) => join(config().DATA_DIR, 'files', key);

/** Where files' bytes are kept: a folder that every process shares. */
export const fileStore = {
  async write(key: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    await mkdir(dirname(locate(key)), { recursive: true, mode: 0o700 });
    await pipeline(bytes, createWriteStream(locate(key), { mode: 0o600, flush: true }));
  },
  read: async (key: string, range?: ByteRange): Promise<Readable> =>
    (await open(locate(key))).createReadStream(range),
  remove: (key: string): Promise<void> => rm(locate(key), { force: true }),
  removeAllUnder: (prefix: string): Promise<void> => rm(locate(prefix), { force: true, recursive: true }),
};
