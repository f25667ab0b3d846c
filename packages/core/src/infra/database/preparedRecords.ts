import type { Model, ModelStatic } from 'sequelize';
import { now } from '../runtime/index.ts';
import { allOf, identifier, listOf, prepared, query, queryOne, sql, type Sql } from './sql.ts';

// Reading and writing a model's rows with `prepared` statements, for the few that every message touches.
// Sequelize spends longer building such a statement than PostgreSQL spends running it. No hooks or scopes apply.

interface Layout {
  table: Sql;
  everyColumn: Sql;
  columnOf(attribute: string): Sql;
  valueOf(attribute: string, value: unknown): unknown;
}

const layouts = new Map<ModelStatic<Model>, Layout>();

function layoutOf(model: ModelStatic<Model>): Layout {
  const known = layouts.get(model);
  if (known) return known;
  const attributes = model.getAttributes();
  const columnOf = (name: string) => identifier(attributes[name]?.field ?? name);
  const isJson = (name: string) => (attributes[name]?.type as { key?: string } | undefined)?.key === 'JSONB';
  const layout: Layout = {
    table: identifier(model.tableName),
    everyColumn: listOf(Object.keys(attributes).map(columnOf)).flattened(),
    columnOf,
    valueOf: (name, value) => (value !== null && isJson(name) ? JSON.stringify(value) : value),
  };
  layouts.set(model, layout);
  return layout;
}

/** `rest` is all that follows WHERE. */
export async function readRecords<Row extends Model>(model: ModelStatic<Row>, rest: Sql): Promise<Row[]> {
  const { table, everyColumn } = layoutOf(model);
  const rows = await query<never>(prepared(sql`SELECT ${everyColumn} FROM ${table} WHERE ${rest}`));
  return rows.map((row) => model.build(row, { isNewRecord: false, raw: true }));
}

/** Keeps rival writers waiting, as `forChange` does. */
export const lockRecords = <Row extends Model>(model: ModelStatic<Row>, rest: Sql): Promise<Row[]> =>
  readRecords(model, sql`${rest} FOR NO KEY UPDATE`);

/** A condition: each of these attributes has that value. */
export const having = (model: ModelStatic<Model>, values: object): Sql =>
  allOf(
    ...Object.entries(values).map(
      ([name, value]) =>
        sql`${layoutOf(model).columnOf(name)} ${value === null ? sql`IS NULL` : sql`= ${value}`}`,
    ),
  );

/** An INSERT that gives the row, to stand in a WITH whose statement then shows it. */
export function inserting(model: ModelStatic<Model>, fields: object): Sql {
  const layout = layoutOf(model);
  const given = Object.entries<unknown>({ createdAt: now(), updatedAt: now(), ...fields }).filter(
    ([name, value]) => value !== undefined && name in model.getAttributes(),
  );
  return sql`
    INSERT INTO ${layout.table} (${listOf(given.map(([name]) => layout.columnOf(name)))})
    VALUES (${listOf(given.map(([name, value]) => sql`${layout.valueOf(name, value)}`))}) RETURNING *`;
}

export async function insertRecord<Row extends Model>(model: ModelStatic<Row>, fields: object): Promise<Row> {
  const row = await queryOne<never>(
    prepared(
      sql`WITH added AS (${inserting(model, fields)}) SELECT ${layoutOf(model).everyColumn} FROM added`,
    ),
  );
  return model.build(row, { isNewRecord: false, raw: true });
}

/**
 * Stores `changes` alone, and gives what `show` selects from the changed row. A `silent` change leaves
 * `updatedAt` as it was.
 */
export async function updateRecord<View extends object>(
  record: Model,
  changes: object,
  show: (source: Sql) => Sql,
  { silent = false } = {},
): Promise<View> {
  const layout = layoutOf(record.constructor as ModelStatic<Model>);
  const given = Object.entries<unknown>({ ...changes, ...(!silent && { updatedAt: now() }) }).filter(
    ([, value]) => value !== undefined,
  );
  const settings = given.map(
    ([name, value]) => sql`${layout.columnOf(name)} = ${layout.valueOf(name, value)}`,
  );
  const view = await queryOne<View>(
    prepared(sql`
      WITH changed AS (UPDATE ${layout.table} SET ${listOf(settings)} WHERE id = ${record.get('id')} RETURNING *)
      ${show(sql`changed`)}`),
  );
  record.set(Object.fromEntries(given), { raw: true });
  return view;
}
