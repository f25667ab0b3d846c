import { languages, type Language } from '@balcao/contracts';
import { commonWords } from './commonWords.ts';

const LONGEST_WORD = 40;
const THOUSANDS_MARK = /(?<=\d)[.,](?=\d{3}(?!\d))/g;

const withoutAccents = (text: string): string => text.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');

/** Without case or accents. Letters and digits part, so that "CG160" is "CG 160". */
export const wordsIn = (text: string): string[] =>
  withoutAccents(text)
    .toLowerCase()
    .replace(THOUSANDS_MARK, '')
    .match(/\p{L}+|\p{N}+/gu) ?? [];

const everyCommonWord = new Set(languages.flatMap((language) => [...commonWords[language]]));

export const isKeyword = (word: string): boolean => word.length <= LONGEST_WORD && !everyCommonWord.has(word);

export const keywordsIn = (text: string): string[] => wordsIn(text).filter(isKeyword);

/** The `usual` one, unless the words clearly say otherwise. */
export function languageOf(words: string[], usual: Language): Language {
  const score = (language: Language) =>
    words.filter((word) => commonWords[language].has(word)).length + (language === usual ? 1.5 : 0);
  const scores = languages.map(score);
  return languages[scores.indexOf(Math.max(...scores))] ?? usual;
}
