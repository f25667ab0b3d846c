import type { Language } from '@balcao/contracts';
import { prepared, queryOne, sql } from '../../infra/database/index.ts';
import { withoutAccents } from './words.ts';

const dictionaries: Record<Language, string> = {
  pt: 'portuguese_stem',
  en: 'english_stem',
  es: 'spanish_stem',
};

/** Snowball knows these endings only with their accents, and does not know Portuguese's irregular plurals. */
const endings: Record<Language, [RegExp, string][]> = {
  pt: [
    [/(?<!^m)[oa]es$/, 'ao'],
    [/(?<=..[aeo])is$/, 'l'],
    [/(?<=.[aeiou])ns$/, 'm'],
    [/cao$/, 'ção'],
    [/ao$/, 'ão'],
    [/avel$/, 'ável'],
    [/ivel$/, 'ível'],
    [/encia(?=s?$)/, 'ência'],
    [/ancia(?=s?$)/, 'ância'],
  ],
  en: [],
  es: [[/(?<=[cs])ion$/, 'ión']],
};

/**
 * What each word is indexed under, such as `pt:entreg`, in each of the languages in turn. One language's stem may be
 * another word in the next.
 */
export async function termsOf(words: string[], ...languages: Language[]): Promise<string[]> {
  if (words.length === 0) return [];
  const spelt = languages.map((language) =>
    words
      .map((word) =>
        endings[language].reduce((text, [ending, spelling]) => text.replace(ending, spelling), word),
      )
      .join(' '),
  );
  const { terms } = await queryOne<{ terms: string }>(
    prepared(sql`
      SELECT string_agg(language || ':' || coalesce((ts_lexize(dictionary, word))[1], word), ' ' ORDER BY turn, place) AS terms
      FROM unnest(${languages}::text[], ${languages.map((one) => dictionaries[one])}::regdictionary[], ${spelt}::text[])
        WITH ORDINALITY AS given (language, dictionary, words, turn),
      string_to_table(words, ' ') WITH ORDINALITY AS each (word, place)`),
  );
  return withoutAccents(terms).split(' ');
}

export const stemIn = (term: string): string => term.slice(term.indexOf(':') + 1);
