import { statfs } from 'node:fs/promises';
import { sqlStateOf } from '../database/index.ts';
import { config } from '../runtime/index.ts';
import { isAbsence } from './store.ts';

/** In the `reserve`, uploads stop. When `full`, customers' files wait too, so that the database keeps the rest. */
export type DiskState = 'ok' | 'low' | 'reserve' | 'full';

/** Times the reserve. */
const BELOW: [DiskState, number][] = [
  ['full', 0.5],
  ['reserve', 1],
  ['low', 5],
];

/** The disk that holds DATA_DIR. With S3 and a given secret, there may be no such folder. */
export async function readDisk(): Promise<{ state: DiskState; freeBytes: number }> {
  const { DATA_DIR, DISK_RESERVE_BYTES } = config();
  const freeBytes = await statfs(DATA_DIR).then(
    ({ bavail, bsize }) => bavail * bsize,
    (error: unknown) => (isAbsence(error) ? Infinity : Promise.reject(error)),
  );
  return { state: BELOW.find(([, times]) => freeBytes < times * DISK_RESERVE_BYTES)?.[0] ?? 'ok', freeBytes };
}

/** From a file's write, or from PostgreSQL. */
export const isOutOfSpace = (error: unknown): boolean =>
  /^(ENOSPC|EDQUOT|53100)$/.test(
    sqlStateOf(error) ?? (error as NodeJS.ErrnoException | undefined)?.code ?? '',
  );
