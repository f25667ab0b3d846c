import { identifier, query, sql, transaction } from '../../infra/database/index.ts';

/** What is unique across companies, and so may clash with what comes, and the companies whose it is. */
const COPIED = ['companies', 'users', 'connections'];

class Undo extends Error {}

/** Runs `work` on empty temporary twins of every table, which hide the real ones from it. Nothing of it stays. */
export async function dryRun<Result>(work: () => Promise<Result>): Promise<Result> {
  let result: Result | undefined;
  await transaction(async () => {
    await query(sql`SET LOCAL idle_in_transaction_session_timeout = 0`);
    const tables = await query<{ schema: string; name: string }>(
      sql`SELECT schemaname AS schema, tablename AS name FROM pg_tables WHERE schemaname = current_schema()`,
    );
    for (const { schema, name } of tables) {
      const [twin, real] = [sql`pg_temp.${identifier(name)}`, sql`${identifier(schema)}.${identifier(name)}`];
      await query(sql`CREATE TABLE ${twin} (LIKE ${real} INCLUDING ALL EXCLUDING GENERATED)`);
      if (COPIED.includes(name)) await query(sql`INSERT INTO ${twin} SELECT * FROM ${real}`);
    }
    await query(sql`CREATE TEMPORARY SEQUENCE protocol_numbers`);
    await dropSearchIndexes();
    result = await work();
    throw new Undo();
  }).catch((error: unknown) => {
    if (!(error instanceof Undo)) throw error;
  });
  return result as Result;
}

async function dropSearchIndexes(): Promise<void> {
  const indexes = await query<{ name: string }>(sql`
    SELECT relname AS name FROM pg_class JOIN pg_am ON pg_am.oid = relam
    WHERE relnamespace = pg_my_temp_schema() AND amname = 'gin'`);
  for (const { name } of indexes) await query(sql`DROP INDEX pg_temp.${identifier(name)}`);
}
