import type { Actor } from '../../infra/access/index.ts';
import { prepared, query, sql, transaction, type Sql } from '../../infra/database/index.ts';
import { log, SECOND } from '../../infra/runtime/index.ts';
import { embed, embedderOf } from './embedders.ts';
import { hasVectorIndex, VECTOR } from './pgvector.ts';

const PATIENCE = 3 * SECOND;
const NEAREST = 20;
/** Something is always nearest. Past this cosine distance, it is taken to be about something else. */
const FARTHEST = 0.55;

interface Question {
  text: string;
  sources: Sql;
  /** What the search by words found. */
  candidates: number[];
  signal?: AbortSignal;
}

/**
 * Passages' ids, the closest in meaning first: the candidates and, with pgvector, any others that are close.
 * None if the embedder is absent, slow or failing, or has not yet done all the candidates.
 */
export async function rankByMeaning(actor: Actor, question: Question): Promise<number[]> {
  try {
    return await rank(actor, question);
  } catch (err) {
    question.signal?.throwIfAborted();
    log.debug({ err, companyId: actor.companyId }, 'A search went without embeddings');
    return [];
  }
}

async function rank(actor: Actor, { text, sources, candidates, signal }: Question): Promise<number[]> {
  const any = prepared(
    sql`SELECT FROM knowledge_embeddings WHERE company_id = ${actor.companyId} ORDER BY model LIMIT 1`,
  );
  const embedder = (await query(any)).length > 0 && (await embedderOf(actor));
  if (!embedder) return [];
  const ours = sql`knowledge_embeddings.company_id = ${actor.companyId} AND model = ${embedder.model}`;
  const [state] = await query<{ isIndexed: boolean; embedded: number }>(sql`
    SELECT ${hasVectorIndex} AS is_indexed,
      (SELECT count(*) FROM knowledge_embeddings WHERE ${ours} AND passage_id = ANY(${candidates})) AS embedded
    FROM knowledge_embeddings WHERE ${ours} LIMIT 1`);
  // A new source would otherwise rank below every old one.
  if (!state || state.embedded < candidates.length || (!state.isIndexed && candidates.length < 2)) return [];

  const deadline = AbortSignal.any([AbortSignal.timeout(PATIENCE), ...(signal ? [signal] : [])]);
  const [vector] = await embed(embedder, [text], deadline);
  const asked = sql`${vector}::real[]`;
  const distance = state.isIndexed
    ? sql`embedding::${VECTOR} <=> ${asked}::${VECTOR}`
    : sql`(SELECT -sum(one * other) FROM unnest(embedding, ${asked}) AS axes (one, other))`;
  const near = state.isIndexed ? await nearest(sql`${ours} AND ${sources}`, distance) : [];
  const ranked = await query<{ passageId: number }>(sql`
    SELECT passage_id FROM knowledge_embeddings WHERE ${ours} AND passage_id = ANY(${[...candidates, ...near]})
    ORDER BY ${distance}, passage_id`);
  return ranked.map(({ passageId }) => passageId);
}

const nearest = (among: Sql, distance: Sql) =>
  transaction(async () => {
    // Otherwise other companies' passages would use up what the index gives.
    await query(sql`SET LOCAL hnsw.iterative_scan = relaxed_order`);
    const found = await query<{ id: number; distance: number }>(sql`
      SELECT passage_id AS id, ${distance} AS distance FROM knowledge_embeddings
      JOIN knowledge_passages ON knowledge_passages.id = passage_id JOIN knowledge_sources ON knowledge_sources.id = source_id
      WHERE ${among} ORDER BY distance LIMIT ${NEAREST}`);
    return found.filter((one) => one.distance <= FARTHEST).map(({ id }) => id);
  });
