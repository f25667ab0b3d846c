import { multipliers, numberWords } from './numberWords.ts';

/** A number in a text. */
export interface Figure {
  /** In hundredths, so that equal amounts are equal numbers. */
  amount: number;
  written: string;
  /** Its place in the plain text. */
  start: number;
  end: number;
}

/** Without case, accents, WhatsApp's marks, or the spaces that part an amount's thousands. */
export const plainOf = (text: string): string =>
  text
    .replace(/(?<=\d)[\u00a0\u202f\u2009](?=\d{3}(?!\d))/g, '')
    .replace(/[ºª²³]/g, '°')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}*_~`]/gu, '')
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .replace(/(?<=[$€£] ?\d{1,3}) (?=\d{3}(?!\d))|(?<=(?<![\d.,])\d{1,3}) (?=\d{3},\d\d(?!\d))/g, '');

const oneOf = (words: Map<string, number>) => `(?:${[...words.keys()].join('|')})\\b`;
const [WORD, TIMES] = [oneOf(numberWords), oneOf(multipliers)];
const DIGITS = String.raw`\d+(?:[.,]\d+)*`;
const LINK = '(?: (?:e|and|y) |[ -])';

/** "1.250,00", "1,5 mil", "2 mil e 500", "15k", "mil e duzentos". */
const NUMBER = `${DIGITS}(?: ?(?:${TIMES}(?: e \\d{1,3}(?![.,]?\\d)(?! ?mil))?|(?:k|mi)\\b))?|\\b(?:${WORD}|${TIMES})(?:${LINK}(?:${WORD}|${TIMES})){0,12}`;
/** Also "49 reais e 90 centavos", up to its last word. */
const FIGURE = new RegExp(
  `(${NUMBER})(?: (?:reais|real|dolares|dollars|euros|pesos) (?:e|and|y|con) (${NUMBER})(?= cent))?`,
  'g',
);

/** The last mark parts the fraction, unless exactly three digits follow it and the other mark does not come before. */
function valueOfDigits(digits: string): number {
  const [, whole = digits, mark = '', last = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  const isGrouping = last.length === 3 && /^[1-9]/.test(whole) && !whole.includes(mark === '.' ? ',' : '.');
  return Number(`${whole.replace(/\D/g, '')}${isGrouping ? '' : '.'}${last}`);
}

function valueOf(written: string): number {
  let [total, group] = [0, 0];
  for (const [part] of written.matchAll(/[\d.,]+|[a-z]+/g)) {
    const times = multipliers.get({ k: 'mil', mi: 'million' }[part] ?? part);
    if (times === 100) group = (group || 1) * times;
    else if (times) [total, group] = [total + (group || 1) * times, 0];
    else group += /\d/.test(part) ? valueOfDigits(part) : (numberWords.get(part) ?? 0);
  }
  return total + group;
}

/** Takes a plain text. */
export const figuresIn = (plain: string): Figure[] =>
  [...plain.matchAll(FIGURE)].map(({ 0: written, 1: whole = '', 2: centavos = '', index }) => ({
    amount: Math.round(valueOf(whole) * 100 + valueOf(centavos)),
    written,
    start: index,
    end: index + written.length,
  }));
