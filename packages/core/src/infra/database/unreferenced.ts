import { allOf, identifier, query, sql, type Sql } from './sql.ts';

/** A condition on `table`: no foreign key refers to the row, but from the tables that are `ignored`. */
export async function unreferenced(table: string, ignored: string[] = []): Promise<Sql> {
  const references = await query<{ tableName: string; columnName: string }>(sql`
    SELECT conrelid::regclass::text AS table_name, attname AS column_name
    FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
    WHERE confrelid = ${table}::regclass AND attname <> 'company_id'`);
  return allOf(
    ...references
      .filter(({ tableName }) => !ignored.includes(tableName))
      .map(
        ({ tableName, columnName }) =>
          sql`NOT EXISTS (SELECT FROM ${identifier(tableName)} WHERE ${identifier(columnName)} = ${identifier(table)}.id)`,
      ),
  );
}
