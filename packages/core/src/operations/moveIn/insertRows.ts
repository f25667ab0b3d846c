import { identifier, listOf, query, sql } from '../../infra/database/index.ts';
import type { Mapping } from './mapping.ts';
import type { Fields, Row } from './Row.ts';

/** One statement for all. A row that clashes with another is merged into it or skipped. */
export async function insertRows(mapping: Mapping, rows: Row[]): Promise<void> {
  const { into, key, twin, afterClash } = mapping;
  const records = rows.flatMap(({ fields }) => (fields ? [fields] : []));
  const [first] = records;
  if (!into || !first) return;
  if (!key && !first.id) await giveIds(into, records);

  const [table, columns, keys] = [
    identifier(into),
    listOf(Object.keys(first).map(identifier)),
    key ?? ['id'],
  ];
  const inserted = await query<{ key: string }>(sql`
    INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, ${JSON.stringify(records)})
    ON CONFLICT DO NOTHING RETURNING concat_ws(',', ${listOf(keys.map(identifier))}) AS key`);
  const unclaimed = new Set(inserted.map((row) => row.key));

  const clashing = rows.filter(
    ({ fields }) => fields && !unclaimed.delete(keys.map((column) => fields[column]).join()),
  );
  if (afterClash) {
    for (const row of clashing) row.fields = { ...row.fields, ...afterClash };
    return insertRows({ ...mapping, afterClash: undefined }, clashing);
  }

  for (const row of clashing) {
    const { fields = {} } = row;
    const [found] = twin
      ? await query<{ id: number }>(sql`SELECT id FROM ${table} WHERE ${twin.where(fields)}`)
      : [];
    if (twin && found) row.merge(twin.reason, found.id);
    else row.skip('it repeats another row');
  }
}

async function giveIds(into: string, records: Fields[]): Promise<void> {
  const ids = await query<{ id: number }>(sql`
    SELECT nextval((SELECT pg_get_serial_sequence(${into}, 'id')::regclass)) AS id FROM generate_series(1, ${records.length}::integer)`);
  for (const [index, record] of records.entries()) record.id = ids[index]?.id;
}
