import type { Actor } from '../access/index.ts';
import { query, queryOne, sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { readDisk } from './disk.ts';

export const GIGABYTE = 2 ** 30;

export interface Storage {
  usedBytes: number;
  allowedBytes: number;
}

const USED = sql`(SELECT coalesce(sum(bytes), 0)::bigint FROM file_tallies WHERE of_company = companies.id)`;

export const selectStorage = sql`
  SELECT companies.id AS company_id, companies.name, ${USED} AS used_bytes,
    (coalesce(storage_gigabytes, 0) * 2 ^ 30)::bigint AS allowed_bytes
  FROM companies LEFT JOIN plans ON plans.id = plan_id`;

export const storageOf = ({ companyId }: Actor): Promise<Storage> =>
  queryOne(sql`${selectStorage} WHERE companies.id = ${companyId}`);

/** Only an upload is held to the plan, or kept out of the disk's reserve. */
export async function assertRoomForFile(actor: Actor, isUpload: boolean): Promise<void> {
  const { state } = await readDisk();
  if (state === 'full' || (isUpload && state === 'reserve')) throw new AppError('ERR_DISK_FULL');
  if (!isUpload) return;
  const { usedBytes, allowedBytes } = await storageOf(actor);
  if (usedBytes >= allowedBytes)
    throw new AppError('ERR_STORAGE_LIMIT', {
      values: { gigabytes: Number((allowedBytes / GIGABYTE).toFixed(3)) },
    });
}

/** For a company that arrives with its files: its plan allows at least twice as much. */
export async function fitPlanToFiles({ companyId }: Actor): Promise<void> {
  await query(sql`
    UPDATE plans SET storage_gigabytes = greatest(storage_gigabytes, ceil(2 * ${USED} / 2 ^ 30))
    FROM companies WHERE companies.id = ${companyId} AND plans.id = plan_id`);
}
