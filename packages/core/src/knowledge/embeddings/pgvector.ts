import { query, queryOne, sql, Sql, sqlStateOf, transaction } from '../../infra/database/index.ts';
import { log } from '../../infra/runtime/index.ts';
import { DIMENSIONS } from './embedders.ts';

const NO_PRIVILEGE = '42501';

export const VECTOR = new Sql([`vector(${DIMENSIONS})`], []);

export const hasVectorIndex = sql`to_regclass('knowledge_by_meaning') IS NOT NULL`;

/** Not a migration, since pgvector may be installed at any time, or be missing where a backup is restored. */
export async function usePgvectorIfOffered(): Promise<void> {
  // Before 0.8, its index lost the results of a query that has a condition.
  const { isDue } = await queryOne<{ isDue: boolean }>(sql`
    SELECT NOT ${hasVectorIndex} AND EXISTS (
      SELECT FROM pg_available_extensions
      WHERE name = 'vector' AND coalesce(installed_version, default_version) !~ '^0[.][0-7][.]') AS is_due`);
  if (!isDue) return;
  await transaction(async () => {
    await query(sql`SELECT pg_advisory_xact_lock(hashtext('balcao.pgvector'))`);
    await query(sql`CREATE EXTENSION IF NOT EXISTS vector`);
    await query(sql`
      CREATE INDEX IF NOT EXISTS knowledge_by_meaning ON knowledge_embeddings
      USING hnsw ((embedding::${VECTOR}) vector_cosine_ops)`);
  }).catch((error: unknown) => {
    if (sqlStateOf(error) !== NO_PRIVILEGE) throw error;
    log.warn('pgvector is installed, but a superuser must run CREATE EXTENSION vector');
  });
}
