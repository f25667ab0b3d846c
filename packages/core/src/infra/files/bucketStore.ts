import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { config } from '../runtime/index.ts';
import { callBucket, readXml } from './callBucket.ts';
import type { FileStore } from './store.ts';

const REMOVED_AT_A_TIME = 50;

const listing = z.object({
  ListBucketResult: z.object({ Contents: z.array(z.object({ Key: z.string() })).default([]) }),
});

const nameOf = (key: string) => `${config().S3_PREFIX}/${key}`;

export const bucketStore: FileStore = {
  // Through a file, since S3 wants the length first, and a failed request must be able to start again.
  async write(key, bytes) {
    const folder = await mkdtemp(join(tmpdir(), 'balcao-upload-'));
    const file = join(folder, 'bytes');
    const hash = createHash('sha256');
    let size = 0;
    async function* measured() {
      for await (const chunk of bytes) {
        hash.update(chunk);
        size += chunk.length;
        yield chunk;
      }
    }
    try {
      await pipeline(measured, createWriteStream(file));
      const { body } = await callBucket({
        method: 'PUT',
        path: nameOf(key),
        headers: { 'Content-Length': String(size), 'X-Amz-Content-Sha256': hash.digest('hex') },
        body: size > 0 ? () => createReadStream(file) : undefined,
      });
      await body.dump();
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },

  async read(key, range) {
    const headers = range && { Range: `bytes=${range.start}-${range.end}` };
    const { body } = await callBucket({ method: 'GET', path: nameOf(key), headers });
    // A reader that leaves early is no fault. One that stays hears of errors by itself.
    return body.on('error', () => {});
  },

  async sizeOf(key) {
    const { headers, body } = await callBucket({ method: 'HEAD', path: nameOf(key) });
    await body.dump();
    return Number(headers['content-length']);
  },

  remove: (key) => removeObject(nameOf(key)),

  async removeAllUnder(prefix) {
    const path = `?list-type=2&max-keys=${REMOVED_AT_A_TIME}&prefix=${encodeURIComponent(nameOf(prefix))}`;
    for (;;) {
      const { ListBucketResult } = listing.parse(
        await readXml(await callBucket({ method: 'GET', path }), 'Contents'),
      );
      // Some servers list a folder too, and keep it.
      const names = ListBucketResult.Contents.map(({ Key }) => Key).filter((name) => !name.endsWith('/'));
      if (names.length === 0) return;
      await Promise.all(names.map(removeObject));
    }
  },
};

async function removeObject(path: string): Promise<void> {
  await (await callBucket({ method: 'DELETE', path })).body.dump();
}
