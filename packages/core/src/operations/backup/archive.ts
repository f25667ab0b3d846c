import { Readable, type Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { z } from 'zod';
import { encrypt, KeyError, readDecrypted } from './encryption.ts';

// A backup is a .tar.gz of manifest.json, tables/<name>/<part> in COPY's text form, and files/<key>, in that order.
// gzip's own checksum and length tell a whole one from a damaged one. Around it goes age's encryption.

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';

const manifest = z.object({
  format: z.int(),
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  appSecret: z.string(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type Manifest = z.output<typeof manifest>;

export interface BackupFile {
  path: string;
  /** Needed if it is encrypted. */
  key?: string;
}

export interface Entry {
  name: string;
  size: number;
  bytes: AsyncIterable<Uint8Array>;
}

export const entryOf = (name: string, bytes: Buffer): Entry => ({
  name,
  size: bytes.length,
  bytes: Readable.from([bytes]),
});

export async function writeArchive(
  entries: AsyncIterable<Entry>,
  output: Writable,
  recipient: string | undefined,
): Promise<void> {
  const pack = tar.pack();
  async function fill() {
    for await (const { name, size, bytes } of entries)
      await pipeline(bytes, pack.entry({ name, size, mode: 0o600 }));
    pack.finalize();
  }
  await Promise.all([
    pipeline(pack, createGzip({ level: 1 }), (bytes) => encrypt(bytes, recipient), output),
    fill().catch((error: Error) => pack.destroy(error)),
  ]);
}

/** Each entry must be read to its end before the next is asked for. */
export async function* readArchive({ path, key }: BackupFile): AsyncGenerator<Entry> {
  const extract = tar.extract();
  const reading = pipeline(readDecrypted(path, key), createGunzip(), extract);
  reading.catch(() => {});
  for await (const entry of extract)
    yield { name: entry.header.name, size: entry.header.size ?? 0, bytes: entry as AsyncIterable<Buffer> };
  await reading;
}

/** Nothing else may be in it, least of all a name that leads out of the file store. */
const ENTRY_NAME = /^(tables\/.+\/\d+|files\/\d+\/[\w-]+\/[\w-]+(\.\w+)?)$/;

/** Reads all of a backup, to know that it is whole. */
export async function inspectArchive(file: BackupFile): Promise<Manifest> {
  let found: unknown;
  let stranger: string | undefined;
  try {
    for await (const { name, bytes } of readArchive(file)) {
      if (name === MANIFEST) found = await json(bytes);
      else for await (const _ of bytes) continue;
      if (name !== MANIFEST && !ENTRY_NAME.test(name)) stranger = name;
    }
  } catch (error) {
    if (error instanceof KeyError) throw error;
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new Error(`Cannot read the backup: ${message}`);
    throw new Error(`The backup is truncated or damaged, or is not one of Balcão's (${message}).`);
  }
  const { format, version } = manifest.pick({ format: true, version: true }).safeParse(found).data ?? {};
  if (Number(format) > FORMAT) throw newerVersion(version);
  const { data } = manifest.safeParse(found);
  if (!data || stranger) throw new Error("The file is not a backup of Balcão's.");
  return data;
}

export const newerVersion = (version?: string): Error =>
  new Error(`The backup is from a newer version of Balcão (${version}). Upgrade this one first.`);
