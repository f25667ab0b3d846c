import type { Actor } from '../access/index.ts';
import { allOf, identifier, query, sql } from '../database/index.ts';
import type { Routine } from '../jobs/index.ts';
import { fromNow, HOUR, MINUTE } from '../runtime/index.ts';
import { fileStore } from './fileStore.ts';
import { keyOf } from './StoredFile.ts';

const AT_A_TIME = 2000;

/** Removes the files that no row refers to. It reads the foreign keys, so no feature has to remember to. */
export const forgetUnusedFiles: Routine = {
  name: 'forgetUnusedFiles',
  every: 30 * MINUTE,
  async run() {
    const references = await query<{ tableName: string; columnName: string }>(sql`
      SELECT conrelid::regclass::text AS table_name, attname AS column_name
      FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
      WHERE confrelid = 'files'::regclass AND attname <> 'company_id'`);
    const unused = references.map(
      ({ tableName, columnName }) =>
        sql`NOT EXISTS (SELECT FROM ${identifier(tableName)} WHERE ${identifier(columnName)} = files.id)`,
    );
    // A new file may still be on its way into a record.
    const removed = await query<{ companyId: number; path: string }>(sql`
      DELETE FROM files WHERE id IN (
        SELECT id FROM files WHERE created_at < ${fromNow(-HOUR)} AND ${allOf(...unused)} LIMIT ${AT_A_TIME}
      ) RETURNING company_id, path`);
    await Promise.all(removed.map((file) => fileStore.remove(keyOf(file))));
  },
};

/** The bytes of every file of a company that is going. */
export const forgetFilesOf = ({ companyId }: Actor): Promise<void> =>
  fileStore.removeAllUnder(`${companyId}/`);
