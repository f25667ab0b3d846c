import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fileStore } from '../../infra/files/index.ts';
import type { Entry } from './archive.ts';

const SMALL_BYTES = 2 ** 20;
const AT_ONCE = 32;

/** Most of a small file's time is the wait for the disk or for S3, so those are gathered and written side by side. */
export function fileWriter() {
  const gathered: { key: string; bytes: Buffer }[] = [];
  async function flush(): Promise<void> {
    await Promise.all(
      gathered.splice(0).map(({ key, bytes }) => fileStore().write(key, Readable.from([bytes]))),
    );
  }
  return {
    flush,
    async write(key: string, { size, bytes }: Entry): Promise<void> {
      if (size > SMALL_BYTES) return fileStore().write(key, bytes);
      if (gathered.push({ key, bytes: await buffer(bytes) }) === AT_ONCE) await flush();
    },
  };
}
