import type { Readable } from 'node:stream';

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where files' bytes are kept. Every process shares it. */
export interface FileStore {
  write(key: string, bytes: AsyncIterable<Uint8Array>): Promise<void>;
  /** Fails with the code `ENOENT` when there is no such file. */
  read(key: string, range?: ByteRange): Promise<Readable>;
  sizeOf(key: string): Promise<number>;
  remove(key: string): Promise<void>;
  removeAllUnder(prefix: string): Promise<void>;
}

export const isAbsence = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';
