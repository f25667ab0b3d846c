import { languages, type Language } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { amongTexts, prepared, query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { POSTING_BYTES } from '../passages/index.ts';
import { termRows } from '../terms/index.ts';

/** In a huge base, the commonest words of a question only reorder what the rarer ones find. */
const MOST_POSTINGS = 50_000;

/** The part of a company's knowledge base that an audience may be told. */
export interface Base {
  actor: Actor;
  sources: Sql;
  passages: number;
  /** Those that it has passages in. */
  languages: Language[];
}

export interface Entry {
  term: string;
  /** How many passages have it. */
  passages: number;
  /** None for one that is too common. */
  postings?: Buffer;
}

export async function describeBase(actor: Actor, sources: Sql): Promise<Base> {
  const figures = await queryOne<Pick<Base, 'passages' | 'languages'>>(
    prepared(sql`
      SELECT coalesce(sum(passage_count), 0) AS passages, ARRAY(
        SELECT language FROM unnest((SELECT ${languages}::text[])) AS language
        WHERE (SELECT term FROM knowledge_terms WHERE company_id = ${actor.companyId} AND term > language ORDER BY term LIMIT 1) ^@ language
      ) AS languages
      FROM knowledge_sources WHERE ${sources}`),
  );
  return { actor, sources, ...figures };
}

/** The entries of those terms that the base has. */
export const lookUp = (base: Base, terms: string[]): Promise<Entry[]> =>
  selectEntries(base, amongTexts([...new Set(terms)]));

/** The entry of whichever of the words most passages have, if any. They are hundreds, so their terms stay in the database. */
export const lookUpCommonest = (base: Base, words: string[]): Promise<Entry[]> =>
  selectEntries(
    base,
    sql`= ANY(ARRAY(SELECT term FROM ${termRows(words, base.languages)}))`,
    sql`ORDER BY passages DESC, term LIMIT 1`,
  );

async function selectEntries({ actor, sources }: Base, isWanted: Sql, rest = sql``): Promise<Entry[]> {
  // With IS TRUE, the sources only filter the index's rows, and are never the start of the plan.
  const rows = await query<Omit<Entry, 'postings'> & { postings: string | null }>(
    prepared(sql`
      SELECT term, passages, CASE WHEN row_number() OVER rarest = 1 OR sum(passages) OVER rarest <= ${MOST_POSTINGS}
        THEN encode(postings, 'base64') END AS postings
      FROM (
        SELECT term, sum(length(postings)) / ${POSTING_BYTES} AS passages, string_agg(postings, '') AS postings
        FROM knowledge_terms
        WHERE company_id = ${actor.companyId} AND term ${isWanted}
          AND (source_id IN (SELECT id FROM knowledge_sources WHERE ${sources})) IS TRUE
        GROUP BY term ${rest}) AS found
      WINDOW rarest AS (ORDER BY passages, term)`),
  );
  return rows.map(({ postings, ...entry }) =>
    postings ? { ...entry, postings: Buffer.from(postings, 'base64') } : entry,
  );
}
