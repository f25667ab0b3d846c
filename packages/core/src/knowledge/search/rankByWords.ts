import type { FoundPassage } from '@balcao/contracts';
import { queryOne, sql } from '../../infra/database/index.ts';
import { findPassages, POSTING_BYTES, rarityOf, readPostings } from '../passages/index.ts';
import { keywordsIn, stemIn } from '../terms/index.ts';
import { matchWords, type Base } from './matchWords.ts';

/** How many of BM25's best are read, to be put in their final order. */
const CANDIDATES = 50;
/** What a guess at a typo counts for, beside a word as it was typed. */
const RESPELT = 0.7;
/** What two neighbours in the question add where they are neighbours in the passage too, beside the commoner one. */
const TOGETHER = 0.5;
const NEIGHBOURHOOD = 2;

interface Word {
  stems: string[];
  rarity: number;
}

/** The passages that have a word of the question, ranked by BM25 and by how close together they have them. */
export async function rankByWords(base: Base, question: string): Promise<FoundPassage[]> {
  const [matches, { total }] = await Promise.all([
    matchWords(base, question),
    queryOne<{ total: number }>(
      sql`SELECT coalesce(sum(passage_count), 0) AS total FROM knowledge_sources WHERE ${base.sources}`,
    ),
  ]);
  const scores = new Map<number, number>();
  const words = matches.map(({ terms, postings, isRespelt }): Word => {
    const rarity = rarityOf(postings.length / POSTING_BYTES, total) * (isRespelt ? RESPELT : 1);
    readPostings(postings, (id, weight) => scores.set(id, (scores.get(id) ?? 0) + rarity * weight));
    return { stems: terms.map(stemIn), rarity };
  });
  return (await findPassages(base.sources, bestOf(scores)))
    .map((passage) => ({ passage, score: (scores.get(passage.id) ?? 0) + closeness(passage, words) }))
    .toSorted((one, other) => other.score - one.score)
    .map(({ passage }) => passage);
}

/** Sorting them all would take longer than the rest of the search. Between equals, the newer comes first. */
function bestOf(scores: Map<number, number>): number[] {
  const best: { id: number; score: number }[] = [];
  scores.forEach((score, id) => {
    if (score < (best[CANDIDATES - 1]?.score ?? 0)) return;
    const ahead = best.findLastIndex(
      (other) => other.score > score || (other.score === score && other.id > id),
    );
    best.splice(ahead + 1, 0, { id, score });
    if (best.length > CANDIDATES) best.pop();
  });
  return best.map(({ id }) => id);
}

function closeness({ source, text }: FoundPassage, words: Word[]): number {
  if (words.length < 2) return 0;
  const written = keywordsIn(`${source}\n${text}`);
  const isAt = ({ stems }: Word, word: string) =>
    stems.some((stem) => (stem.length < 3 || /\d/.test(stem) ? word === stem : word.startsWith(stem)));
  const places = words.map((word) => [...written.keys()].filter((place) => isAt(word, written[place] ?? '')));
  return words.slice(1).reduce((sum, { rarity }, before) => {
    const [ones = [], others = []] = places.slice(before);
    const areClose = ones.some((one) =>
      others.some((other) => one !== other && Math.abs(one - other) <= NEIGHBOURHOOD),
    );
    return areClose ? sum + TOGETHER * Math.min(rarity, words[before]?.rarity ?? 0) : sum;
  }, 0);
}
