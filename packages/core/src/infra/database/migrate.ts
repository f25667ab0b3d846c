import { ConfigurationError, log } from '../runtime/index.ts';
import { database } from './connect.ts';
import { migrations } from './migrations/index.ts';
import { query, sql } from './sql.ts';
import { transaction } from './transaction.ts';

/** Brings the schema up to date, all or nothing. Processes that start together take turns. */
export async function migrate(): Promise<void> {
  const wasUpgraded = await applyMigrations();
  // A rewritten table or a new column leaves PostgreSQL without what it plans by, and autovacuum does not notice.
  if (wasUpgraded) await query(sql`VACUUM (ANALYZE, SKIP_LOCKED)`);
}

/** Says whether a database that was already in use has changed. */
export function applyMigrations(): Promise<boolean> {
  return transaction(async () => {
    await query(sql`SELECT pg_advisory_xact_lock(hashtext('balcao.migrations'))`);
    await query(sql`CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)`);
    const applied = (await query<{ name: string }>(sql`SELECT name FROM migrations`)).map(({ name }) => name);

    const unknown = applied.find((name) => !(name in migrations));
    if (unknown) {
      throw new ConfigurationError(
        `The database is from a newer version of Balcão (migration ${unknown}). Upgrade this one.`,
      );
    }
    for (const [name, statements] of Object.entries(migrations)) {
      if (applied.includes(name)) continue;
      await database().query(statements);
      await query(sql`INSERT INTO migrations VALUES (${name})`);
      log.debug({ migration: name }, 'Migration applied');
    }
    return applied.length > 0 && applied.length < Object.keys(migrations).length;
  });
}
