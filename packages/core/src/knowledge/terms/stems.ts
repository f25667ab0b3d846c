import type { Language } from '@balcao/contracts';
import { queryOne, sql } from '../../infra/database/index.ts';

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

/** What each word is indexed under, such as `pt:entreg`. One language's stem may be another word in the next. */
export async function termsOf(words: string[], language: Language): Promise<string[]> {
  const spelt = words.map((word) =>
    endings[language].reduce((text, [ending, spelling]) => text.replace(ending, spelling), word),
  );
  const { terms } = await queryOne<{ terms: string[] }>(sql`
    SELECT to_json(ARRAY(
      SELECT ${`${language}:`} || translate(coalesce((ts_lexize(${dictionaries[language]}::regdictionary, word))[1], word), 'çãáâíêó', 'caaaieo')
      FROM unnest(${spelt}::text[]) WITH ORDINALITY AS given (word, place) ORDER BY place)) AS terms`);
  return terms;
}

export const stemIn = (term: string): string => term.slice(term.indexOf(':') + 1);
