// Stands in for a worker that is behind: the release writes its own rows, and they are not due until it has stopped.
import type pg from 'pg';

export async function prepareHolds(database: pg.Pool) {
  await database.query(`
    CREATE SCHEMA holds;
    CREATE TABLE holds.held (table_name text, id bigint, due_at timestamptz);
    CREATE FUNCTION holds.hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO holds.held VALUES (TG_TABLE_NAME, NEW.id, NEW.due_at);
      NEW.due_at = now() + interval '1 year';
      RETURN NEW;
    END $$`);
  /** Holds a table's new rows that meet the condition, in place of any earlier one. */
  return (table: string, condition = 'true') =>
    database.query(`
      CREATE OR REPLACE TRIGGER hold BEFORE INSERT ON ${table} FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION holds.hold()`);
}

/** Gives each row the time that it was written with, and leaves no trace. */
export async function releaseHolds(database: pg.Pool) {
  for (const { name } of (await database.query('SELECT DISTINCT table_name AS name FROM holds.held')).rows)
    await database.query(
      `UPDATE ${name} SET due_at = held.due_at FROM holds.held WHERE table_name = $1 AND held.id = ${name}.id`,
      [name],
    );
  await database.query('DROP SCHEMA holds CASCADE');
}
