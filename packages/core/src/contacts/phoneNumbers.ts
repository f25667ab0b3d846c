import { isValidPhoneNumber } from 'libphonenumber-js/max';

/** WhatsApp knows many Brazilian mobiles without the 9 that they gained in front. Both forms give the longer one. */
export const withNinthDigit = (number: string): string => number.replace(/^(55\d{2})([6-9]\d{7})$/, '$19$2');

const isAssignable = (digits: string) => isValidPhoneNumber(`+${withNinthDigit(digits)}`);

interface Reading {
  defaultCountryCode: string;
  /** Decides digits that are valid both ways: 51987654321 is in Peru, and in Porto Alegre. */
  assume: 'international' | 'national';
}

/** The digits, with the country code, of a number as people write it. Gives nothing for what cannot be one. */
export function readPhoneNumber(
  written: string,
  { defaultCountryCode, assume }: Reading,
): string | undefined {
  const text = written.normalize('NFKC').replace(/[\s\p{Cf}\p{Pd}().]/gu, '');
  const [, prefix, digits] = /^(\+|00)?(\d+)$/.exec(text) ?? [];
  if (digits === undefined) return undefined;

  const national = defaultCountryCode + digits.replace(/^0/, '');
  const readings = prefix ? [digits] : assume === 'national' ? [national, digits] : [digits, national];
  // Numbering plans lag behind WhatsApp, so an unknown number of a fitting length is left for it to judge.
  return readings.find(isAssignable) ?? (/^[1-9]\d{9,14}$/.test(digits) ? digits : undefined);
}
