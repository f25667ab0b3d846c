import type { RefusalCause } from '@balcao/contracts';
import { countryCodeOf, isMobileNumber, readPhoneNumber } from '../../infra/phoneNumbers/index.ts';

const LONGEST = 200;
const BETWEEN_NUMBERS = /[/;|]|:::|, | (?:ou|or|o|e|y) /i;

/** As in `98877-0120 (zap)`. */
const NOTE = /\(?\p{L}{3}[\p{L} .]*\)?\s*$/u;

/** Without the marks that a spreadsheet adds to what it takes for a quantity, or the `p:` of Meta's lead forms. Nothing, if digits were lost. */
function asWritten(cell: string): string | undefined {
  const [, unit, fraction = '', exponent] = /^\+?(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(cell) ?? [];
  if (unit) return fraction.length === Number(exponent) ? unit + fraction : undefined;
  const text = cell.replace(/^(?:'|p:)/, '').replace(/(?<=\d{8}|[.,]\d{3})[.,]00?$/, '');
  const digits = /^\d{1,3}(?:[,'’]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  // Excel shows six digits of a long number. Saved that way and opened again, the rest are zeros.
  return /^\d{6}0{6,}$/.test(digits) ? undefined : digits;
}

/** Each number of a cell, as it is written. Nothing, if digits were lost. */
export const numbersWrittenIn = (cell: string): string[] | undefined =>
  asWritten(cell)
    ?.slice(0, LONGEST)
    .split(BETWEEN_NUMBERS)
    .map((part) => part.replace(NOTE, ''));

/** Of several numbers in a cell, the first mobile. */
export function readNumberCell(
  cell: string,
  defaultCountryCode: string,
): { number: string } | { cause: RefusalCause } {
  if (cell === '') return { cause: 'noNumber' };
  const written = numbersWrittenIn(cell);
  if (written === undefined) return { cause: 'roundedNumber' };
  const numbers = written.map((text) => readPhoneNumber(text, { defaultCountryCode }));
  const [first] = numbers;
  // After a mistyped first number, the next may well be a relative's.
  if (!first) return { cause: 'malformedNumber' };
  return { number: (numbers.length > 1 && numbers.find((one) => one && isMobileNumber(one))) || first };
}

/** As in `(+55) 31 98877-0101`, which Excel takes neither for a quantity nor for a formula. */
export function writeNumberCell(number: string): string {
  if (number === '') return '';
  if (number.startsWith('55'))
    return `(+55) ${number.slice(2).replace(/^(\d{2})(\d{4,5})(\d{4})$/, '$1 $2-$3')}`;
  const code = countryCodeOf(number) ?? number.slice(0, 2);
  return `(+${code}) ${number.slice(code.length)}`;
}
