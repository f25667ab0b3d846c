import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { languages, type Language } from '@balcao/contracts';
import { runsOf, storableText } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { isKeyword, keywordsIn, languageOf, termsOf, wordsIn } from '../terms/index.ts';
import { weightOf } from './postings.ts';
import { splitText } from './splitText.ts';

/** So much is worked through in a few milliseconds, and the process then serves others. */
const CHARACTERS_AT_A_TIME = 10_000;
const PAUSE_MS = 5;
// Far above any real text's. They keep a file of random letters or of tiny headings from filling the memory.
const MOST_TERMS = 200_000;
const MOST_PASSAGES = 50_000;

export interface SourcePage {
  text: string;
  url?: string;
}

export interface PreparedPassages {
  passages: (SourcePage & { digest: string })[];
  /** By term: the places of the passages that have it, and its weight in each. */
  index: Map<string, { places: number[]; weights: number[] }>;
}

/** Cuts a source's pages into passages, and indexes each by its own words and the title's. It stores nothing. */
export async function preparePassages(
  title: string,
  pages: SourcePage[],
  usual: Language,
): Promise<PreparedPassages> {
  const prepared: PreparedPassages = { passages: [], index: new Map() };
  const termOf = {
    pt: new Map<string, string>(),
    en: new Map<string, string>(),
    es: new Map<string, string>(),
  };
  const titleWords = keywordsIn(title);
  const digests = new Set<string>();

  /** A passage that comes again, as a site's footer does, is kept once. */
  function* passagesOfPages() {
    for (const { text: whole, url } of pages) {
      const tidy = storableText(whole).normalize().replace(/\r\n?/g, '\n');
      const language = languageOf(wordsIn(tidy.slice(0, CHARACTERS_AT_A_TIME)), usual);
      for (const text of splitText(tidy)) {
        const digest = hash('sha256', `${title}\n${text}`, 'base64url');
        if (!digests.has(digest)) yield { text, url, digest, language };
        digests.add(digest);
      }
    }
  }

  for (const run of runsOf(passagesOfPages(), ({ text }) => text.length, CHARACTERS_AT_A_TIME)) {
    if (prepared.index.size > MOST_TERMS || prepared.passages.length > MOST_PASSAGES)
      throw new AppError('ERR_DOCUMENT_TOO_HEAVY');
    if (prepared.passages.length > 0) await sleep(PAUSE_MS);
    const read = run.map(({ language, ...passage }) => {
      const words = wordsIn(passage.text);
      return {
        passage,
        language: languageOf(words, language),
        words: [...titleWords, ...words.filter(isKeyword)],
      };
    });
    for (const language of languages) {
      const written = new Set(read.flatMap((one) => (one.language === language ? one.words : [])));
      const words = [...written].filter((word) => !termOf[language].has(word));
      const terms = await termsOf(words, language);
      for (const [place, word] of words.entries()) termOf[language].set(word, terms[place] ?? word);
    }
    for (const { passage, language, words } of read) {
      const place = prepared.passages.push(passage) - 1;
      for (const [term = '', { length }] of Map.groupBy(words, (word) => termOf[language].get(word))) {
        const entry = prepared.index.get(term) ?? { places: [], weights: [] };
        entry.places.push(place);
        entry.weights.push(weightOf(length, words.length));
        prepared.index.set(term, entry);
      }
    }
  }
  return prepared;
}
