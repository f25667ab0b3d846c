import { keywordsIn, respellingsOf, termsOf } from '../terms/index.ts';
import { lookUp, lookUpCommonest, type Base, type Entry } from './lookUp.ts';

// These bound what one search costs, however long the question.
const MOST_WORDS = 64;
const MOST_RESPELT = 4;

/** A word of the question, as the index has it in each language. */
export interface Match {
  entries: Entry[];
  isRespelt: boolean;
}

/** In the question's order. A word that no passage has is taken for a typo of the commonest one that is like it. */
export async function matchWords(base: Base, question: string): Promise<Match[]> {
  const words = [...new Set(keywordsIn(question))].slice(0, MOST_WORDS);
  if (words.length === 0 || base.languages.length === 0) return [];
  const terms = await termsOf(words, ...base.languages);
  const found = await lookUp(base, terms);

  let respelt = 0;
  const matches = await Promise.all(
    words.map(async (word, place): Promise<Match> => {
      const own = terms.filter((_, at) => at % words.length === place);
      const entries = found.filter(({ term }) => own.includes(term));
      const others = entries.length === 0 && respelt < MOST_RESPELT ? respellingsOf(word) : [];
      if (others.length === 0) return { entries, isRespelt: false };
      respelt++;
      return { entries: await lookUpCommonest(base, others), isRespelt: true };
    }),
  );
  const byTerms = new Map(matches.map((match) => [match.entries.map(({ term }) => term).join(), match]));
  return [...byTerms.values()].filter(({ entries }) => entries.length > 0);
}
