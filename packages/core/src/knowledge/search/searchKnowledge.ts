import type { FoundPassage, KnowledgeAudience } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { rankByMeaning } from '../embeddings/index.ts';
import { findPassages, sourcesFor, type SourceTrial } from '../passages/index.ts';
import { rankByWords } from './rankByWords.ts';

/** The usual constant of reciprocal rank fusion. */
const FUSION = 60;
const LONGEST_QUESTION = 2000;

interface Search {
  query: string;
  audience: KnowledgeAudience;
  trial?: SourceTrial;
  limit: number;
  signal?: AbortSignal;
}

/** The best passages first, and none when nothing is related. It may call the company's AI server: keep it out of transactions. */
export async function searchKnowledge(actor: Actor, search: Search): Promise<FoundPassage[]> {
  const { audience, trial, limit, signal } = search;
  const text = search.query.slice(0, LONGEST_QUESTION).toWellFormed();
  const sources = sourcesFor(actor, audience, trial);
  const byWords = await rankByWords(actor, { text, sources, limit });
  const candidates = byWords.map(({ id }) => id);
  const byMeaning = await rankByMeaning(actor, { text, sources, candidates, signal });
  if (byMeaning.length === 0) return byWords.slice(0, limit);
  return findPassages(sources, fuse(candidates, byMeaning).slice(0, limit));
}

/** One that only the meaning found is counted as last by its words, or it could never pass a passage that is in both. */
function fuse(byWords: number[], byMeaning: number[]): number[] {
  const share = (ranking: number[], id: number) =>
    1 / (FUSION + (ranking.includes(id) ? ranking.indexOf(id) : ranking.length));
  const score = (id: number) => share(byWords, id) + share(byMeaning, id);
  return [...new Set([...byWords, ...byMeaning])].toSorted((one, other) => score(other) - score(one));
}

export async function hasKnowledge(
  actor: Actor,
  audience: KnowledgeAudience,
  trial?: SourceTrial,
): Promise<boolean> {
  const found = await query(
    sql`SELECT FROM knowledge_sources WHERE ${sourcesFor(actor, audience, trial)} AND passage_count > 0 LIMIT 1`,
  );
  return found.length > 0;
}
