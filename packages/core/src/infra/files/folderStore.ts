import { createWriteStream } from 'node:fs';
import { mkdir, open, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { config } from '../runtime/index.ts';
import type { FileStore } from './store.ts';

const locate = (key: string) => join(config().DATA_DIR, 'files', key);

export const folderStore: FileStore = {
  async write(key, bytes) {
    await mkdir(dirname(locate(key)), { recursive: true, mode: 0o700 });
    await pipeline(bytes, createWriteStream(locate(key), { mode: 0o600, flush: true }));
  },
  read: async (key, range) => (await open(locate(key))).createReadStream(range),
  sizeOf: async (key) => (await stat(locate(key))).size,
  remove: (key) => rm(locate(key), { force: true }),
  removeAllUnder: (prefix) => rm(locate(prefix), { force: true, recursive: true }),
};
