import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import type { Limits } from './protocol.ts';
import { Unreadable } from './Unreadable.ts';

/** xlsx unpacks an archive of any size, and reads on past damage. yauzl holds each entry to its stated size. Gives their names. */
export async function checkArchive(bytes: Buffer, { unpackedBytes }: Limits): Promise<string[]> {
  const archive = await yauzl.fromBufferPromise(bytes);
  const names: string[] = [];
  let size = 0;
  for await (const entry of archive.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > unpackedBytes)
      throw new Unreadable('ERR_SHEET_UNPACKS_TOO_LARGE', { megabytes: Math.round(unpackedBytes / 2 ** 20) });
    let checksum = 0;
    for await (const chunk of await archive.openReadStreamPromise(entry))
      checksum = crc32(chunk as Buffer, checksum);
    if (checksum !== entry.crc32) throw new Unreadable('ERR_SHEET_UNREADABLE');
    names.push(entry.fileName);
  }
  return names;
}
