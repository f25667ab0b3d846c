import type { FoundPassage } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import type { Sql } from '../../infra/database/index.ts';
import { findPassages, rarityOf, readPostings, weightOf } from '../passages/index.ts';
import { keywordsIn, stemIn } from '../terms/index.ts';
import { describeBase } from './lookUp.ts';
import { matchWords } from './matchWords.ts';
import { Scores } from './Scores.ts';

/** How many of BM25's best are read at the least, to be put in their final order. */
const CANDIDATES = 30;
/** What a guess at a typo counts for, beside a word as it was typed. */
const RESPELT = 0.7;
/** What two neighbours in the question add where they are neighbours in the passage too, beside the commoner one. */
const TOGETHER = 0.5;
const NEIGHBOURHOOD = 2;

interface Word {
  stems: string[];
  rarity: number;
  isScored: boolean;
}

/** The passages that have a word of the question, ranked by BM25 and by how close together they have them. */
export async function rankByWords(
  actor: Actor,
  { text, sources, limit }: { text: string; sources: Sql; limit: number },
): Promise<FoundPassage[]> {
  const base = await describeBase(actor, sources);
  const scores = new Scores();
  const words = (await matchWords(base, text)).map(({ entries, isRespelt }): Word => {
    const withIt = entries.reduce((sum, { passages }) => sum + passages, 0);
    const rarity = rarityOf(withIt, base.passages) * (isRespelt ? RESPELT : 1);
    const lists = entries.flatMap(({ postings }) => postings ?? []);
    for (const postings of lists) readPostings(postings, (id, weight) => scores.add(id, rarity * weight));
    return { rarity, stems: entries.map(({ term }) => stemIn(term)), isScored: lists.length > 0 };
  });
  const best = scores.best(Math.max(limit, CANDIDATES));
  return (await findPassages(sources, [...best.keys()]))
    .map((passage) => ({ passage, score: (best.get(passage.id) ?? 0) + scoreOfText(passage, words) }))
    .toSorted((one, other) => other.score - one.score)
    .map(({ passage }) => passage);
}

/** What only the text can tell: which words are together, and how it has those that were too common to score. */
function scoreOfText({ source, text }: FoundPassage, words: Word[]): number {
  if (words.length < 2) return 0;
  const written = keywordsIn(`${source}\n${text}`);
  const places = words.map(({ stems }) => placesOf(stems, written));
  return words.reduce((sum, { rarity, isScored }, at) => {
    const [own = [], before = []] = [places[at], places[at - 1]];
    const areClose = own.some((one) =>
      before.some((other) => one !== other && Math.abs(one - other) <= NEIGHBOURHOOD),
    );
    const together = areClose ? TOGETHER * Math.min(rarity, words[at - 1]?.rarity ?? 0) : 0;
    return sum + together + (isScored ? 0 : rarity * weightOf(own.length, written.length));
  }, 0);
}

/** A word that starts with a stem is near enough, and the database need not be asked again. */
function placesOf(stems: string[], written: string[]): number[] {
  const isOf = (word: string, stem: string) =>
    word.startsWith(stem) && (word === stem || (stem.length > 2 && !/\d/.test(stem)));
  return written
    .map((word, place) => (stems.some((stem) => isOf(word, stem)) ? place : -1))
    .filter((place) => place >= 0);
}
