import type { FoundPassage, KnowledgeAudience } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, amongIds, prepared, query, sql, type Sql } from '../../infra/database/index.ts';

/** A change that an admin is testing: a source for agents to give to customers, and one to leave out. */
export interface SourceTrial {
  withSourceId?: number;
  withoutSourceId?: number;
}

const PAGE_SIZE = 50;

/** A condition on `knowledge_sources`. The one rule for what an audience may be told. */
export const sourcesFor = (
  { companyId }: Actor,
  audience: KnowledgeAudience,
  { withSourceId, withoutSourceId }: SourceTrial = {},
): Sql =>
  allOf(
    sql`knowledge_sources.company_id = ${companyId}`,
    audience !== 'agents' &&
      (withSourceId
        ? sql`(audience = 'customers' OR knowledge_sources.id = ${withSourceId})`
        : sql`audience = 'customers'`),
    withoutSourceId !== undefined && sql`knowledge_sources.id <> ${withoutSourceId}`,
  );

async function selectPassages(condition: Sql, rest = sql``): Promise<FoundPassage[]> {
  const rows = await query<Omit<FoundPassage, 'url'> & { url: string | null }>(
    prepared(sql`
    SELECT passages.id, source_id, title AS source, audience, passages.text, passages.url
    FROM knowledge_passages AS passages JOIN knowledge_sources ON knowledge_sources.id = source_id
    WHERE ${condition} ${rest}`),
  );
  return rows.map(({ url, ...passage }) => (url ? { ...passage, url } : passage));
}

/** In the order of `ids`. */
export async function findPassages(sources: Sql, ids: number[]): Promise<FoundPassage[]> {
  if (ids.length === 0) return [];
  const found = await selectPassages(sql`${sources} AND passages.id ${amongIds(ids)}`);
  return found.toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

export async function listPassages(source: { id: number }, pageNumber: number) {
  const rows = await selectPassages(
    sql`source_id = ${source.id} AND place >= ${(pageNumber - 1) * PAGE_SIZE}`,
    sql`ORDER BY place LIMIT ${PAGE_SIZE + 1}`,
  );
  return { passages: rows.slice(0, PAGE_SIZE), hasMore: rows.length > PAGE_SIZE };
}
