import { OPT_OUT_KEYWORDS } from '@balcao/contracts';
import * as words from './answerWords.ts';

export interface Answer {
  kind: 'stop' | 'yes' | 'no' | 'other';
  /** It means this whatever was said last. "Cancelar", "ok" and "2" may answer an agent or a menu. */
  isSure: boolean;
  /** It says nothing else that needs serving. */
  isBare: boolean;
}

const LONGEST_KEYWORD = 100;

const has = (text: string, pattern: RegExp) => text.search(pattern) >= 0;
const isOnly = (text: string, ...patterns: RegExp[]) =>
  patterns.reduce((left, pattern) => left.replace(pattern, ''), text).trim() === '';
const clausesOf = (text: string) => text.split(',').filter((clause) => !isOnly(clause, words.PLEASANTRY));

const mayTakeItBack = (text: string) =>
  [words.DOUBT, words.STOP_WORD, words.ASKS_TO_STOP].some((pattern) => has(text, pattern));

/** A request to stop is looked for first, so it is never a yes. What is in doubt is left to people. */
export function readAnswer(written: string): Answer {
  const text = words.plainWords(written);
  return stopIn(text) ?? yesOrNoIn(text.replace(words.EAGER, ', sim ,'));
}

function stopIn(text: string): Answer | undefined {
  const isKeyword = text
    .split(',')
    .some((clause) => has(clause, words.KEYWORD) && isOnly(clause, words.KEYWORD, / please| thanks/g));
  const isMeant = ({ index }: RegExpExecArray) => !words.TURNS_ROUND.test(text.slice(0, index));
  const isBare =
    [...text.matchAll(words.STOP_WORD)].some(isMeant) &&
    !has(text, words.IN_A_HURRY) &&
    isOnly(text, words.STOP_WORD, words.BESIDE_STOP_WORD);
  if (!isKeyword && !isBare && ![...text.matchAll(words.ASKS_TO_STOP)].some(isMeant)) return undefined;
  return { kind: 'stop', isSure: isKeyword || has(text, words.ABOUT_CAMPAIGNS), isBare };
}

function yesOrNoIn(text: string): Answer {
  const { YES, NOD, NO, PLEASANTRY, BESIDE_NO } = words;
  const isNo = (part: string) =>
    has(part, NO) && !/ (sim|yes|si) /.test(part) && isOnly(part, NO, YES, NOD, BESIDE_NO, PLEASANTRY);
  const isYes = (part: string) => has(part, YES) && isOnly(part, YES, NOD, PLEASANTRY);
  const [first = ''] = clausesOf(text);

  if (isNo(text) || isNo(first)) return { kind: 'no', isSure: !/\d/.test(first), isBare: isNo(text) };
  if (isYes(text)) return { kind: 'yes', isSure: true, isBare: true };
  if (has(text, NOD) && isOnly(text, NOD, PLEASANTRY)) return { kind: 'yes', isSure: false, isBare: true };
  const opensWithYes = (isYes(first) || /^ (sim|yes) /.test(first)) && !mayTakeItBack(text);
  return { kind: opensWithYes ? 'yes' : 'other', isSure: opensWithYes, isBare: false };
}

/** What an opt-out shows as its reason. */
export function keywordOf(written: string): string {
  const letters = written.replace(/\P{L}/gu, '').toUpperCase();
  return OPT_OUT_KEYWORDS.includes(letters) ? letters : written.trim().slice(0, LONGEST_KEYWORD);
}
