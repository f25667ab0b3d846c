import type { Language } from '@balcao/contracts';

// A field that has no column of its own takes two: one for its name, and the next for its value.

const WORDS: Record<Language, [field: string, name: string, value: string]> = {
  pt: ['Outro campo', 'nome', 'valor'],
  en: ['Other field', 'name', 'value'],
  es: ['Otro campo', 'nombre', 'valor'],
};

function titlesOfPair(number: number, [field, ...parts]: string[]): string[] {
  return parts.map((part) => `${field} ${number} (${part})`);
}

export const pairedTitles = (count: number, language: Language): string[] =>
  Array.from({ length: count }, (_, index) => titlesOfPair(index + 1, WORDS[language])).flat();

/** The places of the columns that hold a name for the next. */
export const pairsIn = (titles: string[]): Set<number> =>
  new Set(
    [...titles.keys()].filter((at) => {
      const number = Number(/\d+/.exec(titles[at] ?? '')?.[0]);
      return Object.values(WORDS).some((words) =>
        titlesOfPair(number, words).every((title, step) => title === titles[at + step]),
      );
    }),
  );
