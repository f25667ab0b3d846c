import type { Actor } from '../access/index.ts';
import { allOf, query, queryOne, sql, unreferenced, type Sql } from '../database/index.ts';
import { defineJob } from '../jobs/index.ts';
import { fromNow, HOUR, MINUTE } from '../runtime/index.ts';
import { fileStore } from './fileStore.ts';
import { keyOf, type Located } from './StoredFile.ts';

const AT_A_TIME = 2000;

/** An advisory lock that a backup holds: a file unused by now may be in use in its snapshot. */
export const KEEP_FILES_LOCK = 20_241_001;

export const pruneFiles = defineJob({
  kind: 'recurring',
  name: 'pruneFiles',
  every: 30 * MINUTE,
  async run() {
    const { isFree } = await queryOne<{ isFree: boolean }>(
      sql`SELECT pg_try_advisory_xact_lock(${KEEP_FILES_LOCK}) AS is_free`,
    );
    // A new file may still be on its way into a record.
    if (isFree) await removeBytes(await deleteUnusedFiles(sql`created_at < ${fromNow(-HOUR)}`, AT_A_TIME));
  },
});

/** The bytes of every file of a company that is going. */
export const deleteFilesOf = ({ companyId }: Actor): Promise<void> =>
  fileStore().removeAllUnder(`${companyId}/`);

/** Deletes the rows that nothing refers to. It reads the foreign keys, so no feature has to remember to. */
export async function deleteUnusedFiles(among: Sql, limit?: number): Promise<Located[]> {
  return query(sql`
    DELETE FROM files WHERE id IN (SELECT id FROM files WHERE ${allOf(among, await unreferenced('files'))} LIMIT ${limit})
    RETURNING company_id, path`);
}

export async function removeBytes(files: Located[]): Promise<void> {
  await Promise.all(files.map((file) => fileStore().remove(keyOf(file))));
}
