import type { FoundPassage } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { prepared, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { findPassages, POSTING_BYTES, rarityOf, readPostings } from '../passages/index.ts';
import { keywordsIn, stemIn } from '../terms/index.ts';
import { languagesOf, matchWords, type Base } from './matchWords.ts';
import { Scores } from './Scores.ts';

/** How many of BM25's best are read at the least, to be put in their final order. */
const CANDIDATES = 30;
/** What a guess at a typo counts for, beside a word as it was typed. */
const RESPELT = 0.7;
/** What two neighbours in the question add where they are neighbours in the passage too, beside the commoner one. */
const TOGETHER = 0.5;
const NEIGHBOURHOOD = 2;

interface Word {
  isIn(this: void, written: string): boolean;
  rarity: number;
}

/** The passages that have a word of the question, ranked by BM25 and by how close together they have them. */
export async function rankByWords(
  actor: Actor,
  { text, sources, limit }: { text: string; sources: Sql; limit: number },
): Promise<FoundPassage[]> {
  const { total, languages } = await queryOne<Pick<Base, 'languages'> & { total: number }>(
    prepared(sql`
      SELECT coalesce(sum(passage_count), 0) AS total, ${languagesOf(actor)} AS languages
      FROM knowledge_sources WHERE ${sources}`),
  );
  const matches = await matchWords({ actor, sources, languages }, text);
  const scores = new Scores();
  const words = matches.map(({ terms, postings, isRespelt }): Word => {
    const rarity =
      postings.length && rarityOf(postings.length / POSTING_BYTES, total) * (isRespelt ? RESPELT : 1);
    readPostings(postings, (id, weight) => scores.add(id, rarity * weight));
    const stems = terms.map(stemIn);
    return { rarity, isIn: (written) => stems.some((stem) => isStemOf(stem, written)) };
  });
  const best = scores.best(Math.max(limit, CANDIDATES));
  return (await findPassages(sources, [...best.keys()]))
    .map((passage) => ({ passage, score: (best.get(passage.id) ?? 0) + closeness(passage, words) }))
    .toSorted((one, other) => other.score - one.score)
    .map(({ passage }) => passage);
}

/** Near enough, without asking the database again. */
const isStemOf = (stem: string, word: string) =>
  word.startsWith(stem) && (word === stem || (stem.length > 2 && !/\d/.test(stem)));

function closeness({ source, text }: FoundPassage, words: Word[]): number {
  if (words.length < 2) return 0;
  const written = keywordsIn(`${source}\n${text}`);
  const places = words.map(({ isIn }) =>
    written.map((word, place) => (isIn(word) ? place : -1)).filter((place) => place >= 0),
  );
  return words.slice(1).reduce((sum, { rarity }, before) => {
    const [ones = [], others = []] = places.slice(before);
    const areClose = ones.some((one) =>
      others.some((other) => one !== other && Math.abs(one - other) <= NEIGHBOURHOOD),
    );
    return areClose ? sum + TOGETHER * Math.min(rarity, words[before]?.rarity ?? 0) : sum;
  }, 0);
}
