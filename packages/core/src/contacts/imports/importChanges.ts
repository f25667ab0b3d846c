// What an undo needs to know of each contact, or item of a list, that an import named.
import { query, sql } from '../../infra/database/index.ts';
import type { Import } from './Import.ts';

export interface ImportChange<Values> {
  id: number;
  before: Values;
  after: Values;
}

const RECORDS = {
  contacts: { table: sql`contacts`, column: sql`contact_id` },
  items: { table: sql`contact_list_items`, column: sql`item_id` },
};
const recordsOf = ({ contactListId }: Import) => RECORDS[contactListId ? 'items' : 'contacts'];

const IS_ADDITION = sql`before IS NULL AND NOT is_shared`;
const IS_UNEDITED = sql`record.updated_at = coalesce(rewritten_at, record.created_at)`;

/** Remembers what a batch did. A record with only an id was added. */
export async function keepChanges(run: Import, changes: { id: number }[]): Promise<void> {
  await query(sql`
    INSERT INTO import_changes (company_id, import_id, ${recordsOf(run).column}, before, after)
    SELECT ${run.companyId}, ${run.id}, * FROM json_to_recordset(${JSON.stringify(changes)}) AS given (id bigint, before jsonb, after jsonb)`);
}

/** Of records that this import names too, so that they stay until it is undone as well as the one that added them. */
export async function keepNamed(run: Import, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const { column } = recordsOf(run);
  await query(sql`
    INSERT INTO import_changes (company_id, import_id, ${column}, is_shared)
    SELECT company_id, ${run.id}, ${column}, true FROM import_changes
    WHERE ${column} = ANY(${ids}) AND ${IS_ADDITION} AND import_id <> ${run.id}`);
}

/** Call it before an import, or its undo, changes these records, so that the change does not pass for somebody's edit. */
export async function noteRewriting(kind: keyof typeof RECORDS, ids: number[], at: Date): Promise<void> {
  const { table, column } = RECORDS[kind];
  await query(sql`
    UPDATE import_changes SET rewritten_at = ${at} FROM ${table} AS record
    WHERE record.id = ${column} AND ${column} = ANY(${ids}) AND ${IS_ADDITION} AND ${IS_UNEDITED}`);
}

/** Forgets an import's latest changes, and gives them. `wanted` counts the records that it added and that must stay. */
export async function takeLatestChanges(run: Import, most: number) {
  const { table, column } = recordsOf(run);
  const taken = await query<ImportChange<never> & { isAddition: boolean; rewrittenAt: Date | null }>(sql`
    WITH taken AS (
      DELETE FROM import_changes WHERE import_id = ${run.id}
        AND id = ANY(ARRAY(SELECT id FROM import_changes WHERE import_id = ${run.id} ORDER BY id DESC LIMIT ${most}))
      RETURNING *)
    SELECT ${column} AS id, before, after, ${IS_ADDITION} AS is_addition, rewritten_at FROM taken ORDER BY taken.id DESC`);
  const added = taken.filter(({ isAddition }) => isAddition);
  // The next import that names a record becomes the one that added it.
  const unwanted = await query<{ id: number }>(sql`
    WITH added AS (
      SELECT * FROM unnest(${added.map(({ id }) => id)}::bigint[], ${added.map(({ rewrittenAt }) => rewrittenAt)}::timestamptz[])
        AS added (record_id, rewritten_at)),
    handed AS (
      UPDATE import_changes SET is_shared = false, rewritten_at = added.rewritten_at FROM added
      WHERE ${column} = record_id AND ${column} = ANY(${added.map(({ id }) => id)})
        AND id = (SELECT min(id) FROM import_changes WHERE ${column} = record_id AND is_shared)
      RETURNING record_id)
    SELECT record.id FROM added JOIN ${table} AS record ON record.id = record_id
    WHERE ${IS_UNEDITED} AND record_id NOT IN (SELECT record_id FROM handed) ORDER BY record.id FOR UPDATE OF record`);
  return {
    count: taken.length,
    changes: taken.filter(({ before }) => before),
    addedIds: unwanted.map(({ id }) => id),
    wanted: added.length - unwanted.length,
  };
}
