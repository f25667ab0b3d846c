import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fileStore } from './fileStore.ts';

/** Writes a small file, reads it back and removes it. */
export async function probeFileStore(): Promise<void> {
  const bytes = randomBytes(16);
  const key = `probe-${bytes.toString('hex')}`;
  await fileStore().write(key, Readable.from([bytes]));
  const read = await buffer(await fileStore().read(key));
  await fileStore().remove(key);
  if (!read.equals(bytes)) throw new Error('A file came back from the store changed');
}
