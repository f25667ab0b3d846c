import { identifier, listOf, query, sql } from '../../infra/database/index.ts';
import type { Conventions, Values } from './conventions.ts';
import type { Ledger } from './ledger.ts';
import type { Mapping } from './mapping.ts';
import type { Parent, Surroundings } from './Row.ts';

interface Known {
  ledger: Ledger;
  conventions: Conventions;
  mappings: Mapping[];
}

/** All that a batch refers to, with one query for each column. A row that was merged stands for the one it joined. */
export async function findParents(
  { ledger, conventions, mappings }: Known,
  mapping: Mapping,
  batch: Values[],
) {
  const parents: Surroundings['parents'] = new Map();
  for (const [column, table] of Object.entries({
    [conventions.columns.company]: conventions.companies,
    ...mapping.refers,
  })) {
    const range = ledger.idRanges[table];
    const { into, lends = ['company_id'] } = mappings.find((one) => one.table === table) ?? {};
    const ids = [...new Set(batch.map((values) => Number(values[column])))].filter(
      (id) => range && Number.isInteger(id) && id > 0 && id <= range.highest,
    );
    if (!range || !into || ids.length === 0) continue;
    const found = await query<Parent & { wanted: number }>(sql`
      SELECT wanted, parent.* FROM unnest(${ids}::bigint[]) AS wanted, LATERAL (
        SELECT ${listOf(['id', ...lends].map(identifier))} FROM ${identifier(into)} WHERE id = coalesce((
          SELECT merged_into FROM move_in_remarks
          WHERE move_in_id = ${ledger.id} AND source_table = ${table} AND source_id = wanted::text AND merged_into IS NOT NULL
        ), wanted + ${range.offset}) LIMIT 1) AS parent`);
    parents.set(column, new Map(found.map((parent) => [parent.wanted, parent])));
  }
  return parents;
}
