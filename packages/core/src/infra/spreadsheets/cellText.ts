import { storableText } from '../database/index.ts';

const FORMULA = /\s*[=+\-@＝＋－＠]|[\t\r]/;
/** Leading zeros, twelve digits and more, or a code such as 12E3. */
const SPOILT_AS_NUMBER = /(?:0\d+|\d{12,}|\d+(?:[.,]\d+)?e[+-]?\d+)$/;
/** Such as 1/2 or set-10, which would be given a year. */
const SPOILT_AS_DATE =
  /(?:\d{1,4}[/-]\d{1,4}|(?:jan|ene|fe[bv]|mar|a[bp]r|ma[iy]|ju[ln]|ago|aug|se[pt]|o[cu]t|nov|d[ei][cz])[ /-]?\d{1,4})$/;

/** What Excel would not keep as it is written. */
const UNSAFE = new RegExp(
  `^'*(?:${[FORMULA, SPOILT_AS_NUMBER, SPOILT_AS_DATE].map(({ source }) => source).join('|')})`,
  'i',
);

/** An apostrophe in front keeps a cell text. */
export const guardCell = (text: string): string => (UNSAFE.test(text) ? `'${text}` : text);

/** Undoes `guardCell`, and the `="…"` with which other programs keep a cell text. */
export const unguardCell = (cell: string): string =>
  cell.startsWith("'") && UNSAFE.test(cell) ? cell.slice(1) : cell.replace(/^="([^"]*)"$/, '$1');

export const cleanCell = (cell: string): string =>
  unguardCell(storableText(cell).normalize()).replace(/\r\n?/g, '\n');

const TOTAL =
  /^(?:(?:grand|gran|sub)[ -]?)?(?:tota(?:l|is|les|ls)|s[ou]ma|sum)(?: (?:geral|general))?\s*:?$/i;

export const isTotalLabel = (cell: string): boolean => TOTAL.test(cell);
