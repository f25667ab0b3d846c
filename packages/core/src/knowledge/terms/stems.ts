import type { Language } from '@balcao/contracts';
import { prepared, queryOne, sql, type Sql } from '../../infra/database/index.ts';

const dictionaries: Record<Language, string> = {
  pt: 'portuguese_stem',
  en: 'english_stem',
  es: 'spanish_stem',
};

/** Snowball knows these endings only with their accents, and does not know Portuguese's irregular plurals. */
const endings: Record<Language, [RegExp, string][]> = {
  pt: [
    [/(?<!^m)[oa]es$/gm, 'ao'],
    [/(?<=..[aeo])is$/gm, 'l'],
    [/(?<=.[aeiou])ns$/gm, 'm'],
    [/cao$/gm, 'ção'],
    [/ao$/gm, 'ão'],
    [/avel$/gm, 'ável'],
    [/ivel$/gm, 'ível'],
    [/encia(?=s?$)/gm, 'ência'],
    [/ancia(?=s?$)/gm, 'ância'],
  ],
  en: [],
  es: [[/(?<=[cs])ion$/gm, 'ión']],
};

/** The rows of a query, each a word's `term` in a language: such as `pt:entreg`. One language's stem may be another word in the next. */
export function termRows(words: string[], languages: Language[]): Sql {
  const spelt = languages.map((language) =>
    endings[language].reduce((text, [ending, spelling]) => text.replace(ending, spelling), words.join('\n')),
  );
  return sql`(
    SELECT turn, place, language || ':' || translate(coalesce((ts_lexize(dictionary, word))[1], word), 'ãáâêíóç', 'aaaeioc') AS term
    FROM unnest((SELECT ${languages}::text[]), (SELECT ${languages.map((one) => dictionaries[one])}::regdictionary[]), (SELECT ${spelt}::text[]))
      WITH ORDINALITY AS given (language, dictionary, words, turn),
    string_to_table(words, E'\\n') WITH ORDINALITY AS each (word, place)) AS terms`;
}

/** What each word is indexed under, in each of the languages in turn. */
export async function termsOf(words: string[], ...languages: Language[]): Promise<string[]> {
  if (words.length === 0) return [];
  const { terms } = await queryOne<{ terms: string }>(
    prepared(
      sql`SELECT string_agg(term, ' ' ORDER BY turn, place) AS terms FROM ${termRows(words, languages)}`,
    ),
  );
  return terms.split(' ');
}

export const stemIn = (term: string): string => term.slice(term.indexOf(':') + 1);
