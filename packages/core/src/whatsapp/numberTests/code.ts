import { randomInt } from 'node:crypto';

/** No 0, O, 1, I or L, since it may be typed by hand. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export const newCode = (): string =>
  `TEST-${Array.from({ length: 6 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')}`;

const bare = (text: string) => text.replace(/[\s.-]/g, '').toUpperCase();

/** The code and nothing more: a message that says anything else may be a customer's. */
export const isCode = (text: string, code: string): boolean => bare(text) === bare(code);
