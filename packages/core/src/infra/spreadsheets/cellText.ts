import { storableText } from '../database/index.ts';

/** What Excel would run as a formula, or spoil by reading as a number: leading zeros, or twelve digits and more. */
const UNSAFE = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|0\d+$|\d{12,}$)/;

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
