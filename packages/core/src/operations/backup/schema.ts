import pg from 'pg';
import type { Manifest } from './archive.ts';
import { rowsOf } from './session.ts';

// All of this is read from PostgreSQL's catalogue, so no feature has to remember to list its tables.

const HERE = 'current_schema()::regnamespace';
const isOurs = (catalogue: string, id: string) =>
  `NOT EXISTS (SELECT FROM pg_depend WHERE classid = '${catalogue}'::regclass AND objid = ${id} AND deptype IN ('e', 'i'))`;

export const listTables = (client: pg.Client): Promise<Manifest['tables']> =>
  rowsOf(
    client,
    `SELECT relname AS name, ARRAY(
       SELECT attname::text FROM pg_attribute
       WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns
     FROM pg_class WHERE relnamespace = ${HERE} AND relkind = 'r' AND ${isOurs('pg_class', 'pg_class.oid')} ORDER BY relname`,
  );

export const listSequences = (client: pg.Client): Promise<Manifest['sequences']> =>
  rowsOf(
    client,
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );

/** Each as `DROP` names it. */
export const listObjects = (client: pg.Client): Promise<{ kind: string; name: string }[]> =>
  rowsOf(
    client,
    `SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END AS kind, oid::regclass::text AS name
     FROM pg_class WHERE relnamespace = ${HERE} AND relkind IN ('r', 'p', 'v', 'S') AND ${isOurs('pg_class', 'pg_class.oid')}
     UNION ALL
     SELECT 'ROUTINE', oid::regprocedure::text FROM pg_proc WHERE pronamespace = ${HERE} AND ${isOurs('pg_proc', 'pg_proc.oid')}`,
  );

export const withColumns = ({ name, columns }: Manifest['tables'][number]): string =>
  `${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(', ')})`;

/**
 * Lifts foreign keys, indexes and triggers, so that tables load in any order, quickly, and with nothing derived twice.
 * Owning the tables is enough for it. Gives the way to put them back, which checks every key.
 */
export async function loosenSchema(client: pg.Client): Promise<() => Promise<void>> {
  const parts = await rowsOf<{ lift: string; mend: string }>(
    client,
    `SELECT 1 AS turn, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS mend
     FROM pg_constraint WHERE connamespace = ${HERE} AND contype = 'f'
     UNION ALL
     SELECT 2, format('DROP INDEX %s', oid::regclass), pg_get_indexdef(oid)
     FROM pg_class WHERE relnamespace = ${HERE} AND relkind = 'i' AND ${isOurs('pg_class', 'pg_class.oid')}
     UNION ALL
     SELECT 3, format('ALTER TABLE %s DISABLE TRIGGER USER', oid::regclass), format('ALTER TABLE %s ENABLE TRIGGER USER', oid::regclass)
     FROM pg_class WHERE relnamespace = ${HERE} AND oid IN (SELECT tgrelid FROM pg_trigger WHERE NOT tgisinternal)
     ORDER BY turn`,
  );
  await client.query(parts.map(({ lift }) => lift).join(';'));
  return async () => {
    for (const { mend } of parts.toReversed()) await client.query(mend);
  };
}
