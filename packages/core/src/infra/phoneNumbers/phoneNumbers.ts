import {
  getCountries,
  getCountryCallingCode,
  parsePhoneNumberFromString,
  type PhoneNumber,
} from 'libphonenumber-js/max';
import { canonicalNumber } from './numberForms.ts';

const COUNTRY_CODES = new Set<string>(getCountries().map((country) => getCountryCallingCode(country)));

interface Home {
  defaultCountryCode: string;
}

/** The numbers, as digits with a country code, that a text can stand for. */
export interface Readings {
  national?: string;
  international?: string;
  /** Nothing in the text says which is meant: 51987654321 is in Porto Alegre, and in Peru. */
  isBare?: boolean;
}

/** A number as people write it in a form or a file: the company's country comes first. Nothing, if it is not one. */
export function readPhoneNumber(written: string, home: Home): string | undefined {
  const national = nationalReading(tidy(written), home);
  if (national) return national;
  const { international, isBare } = readingsOf(written, home);
  if (!international) return undefined;
  const isSure = !isBare || international.startsWith(home.defaultCountryCode);
  return isSure || isPlainlyForeign(tidy(written), international, home) ? international : undefined;
}

/** `+` and `00` are international. A leading 0, or an area code in brackets, is national. */
export function readingsOf(written: string, home: Home): Readings {
  const text = tidy(written);
  const { prefix, digits } = partsOf(text);
  if (digits === undefined) return {};
  const international = unlessSlip(text, assigned(`+${digits}`), home);
  if (prefix)
    return { international: international ?? (prefix === '+' ? unlisted(digits, home) : undefined) };
  const national = nationalReading(text, home);
  return /^[0(]/.test(text) ? { national } : { national, international, isBare: true };
}

function nationalReading(text: string, home: Home): string | undefined {
  const { prefix, digits } = partsOf(text);
  return prefix || !digits ? undefined : unlessSlip(text, nationalOf(digits, home), home);
}

function partsOf(text: string) {
  const [, prefix, digits] = /^(\+|00)?(\d+)$/.exec(text.replace(/[ ()]/g, '')) ?? [];
  return { prefix, digits };
}

const unlessSlip = (text: string, number: string | undefined, home: Home) =>
  number && !isSlip(text, number, home) ? number : undefined;

export const isMobileNumber = (number: string): boolean => isMobile(parse(`+${canonicalNumber(number)}`));

/** As in `+55 84 98877 0101`. */
export const writePhoneNumber = (number: string): string =>
  parse(`+${number}`)?.formatInternational() ?? `+${number}`;

export const countryCodeOf = (number: string): string | undefined => parse(`+${number}`)?.countryCallingCode;

/** Groups of digits with a space between them. The `xx` of `0xx31` stands for any carrier. */
const tidy = (written: string) =>
  written
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Pd}.]+/gu, ' ')
    .trim()
    .replace(/^(\(?0) ?\(?xx\)?/i, '$1');

function parse(text: string, home?: Home): PhoneNumber | undefined {
  const defaultCallingCode = home?.defaultCountryCode;
  if (defaultCallingCode && !COUNTRY_CODES.has(defaultCallingCode)) return undefined;
  return parsePhoneNumberFromString(text, { defaultCallingCode, extract: false });
}

const isMobile = (parsed?: PhoneNumber) => parsed?.getType()?.includes('MOBILE') ?? false;

function assigned(digits: string, home?: Home): string | undefined {
  const parsed = parse(digits, home);
  const number = parsed?.number.slice(1);
  return number && (parsed?.isValid() || parse(`+${canonicalNumber(number)}`)?.isValid())
    ? number
    : undefined;
}

function nationalOf(digits: string, home: Home): string | undefined {
  const { defaultCountryCode: code } = home;
  // Brazil's prefix for collect calls is Turkey's code, and Mexico's former 1 is that of the United States.
  if (/^(55 90|52 1)/.test(`${code} ${digits}`)) return undefined;
  // Mexico dropped these prefixes in 2019, and address books still have them.
  return assigned(code === '52' ? digits.replace(/^0(1|4[45])/, '') : digits, home);
}

/** WhatsApp keeps accounts under numbers that their country has since changed, so it is left to judge those. */
function unlisted(digits: string, home: Home): string | undefined {
  const code = countryCodeOf(digits);
  const isForeign =
    code && code !== home.defaultCountryCode && !nationalOf(digits, home) && !assigned(`+${digits}`);
  return isForeign && /^\d{10,15}$/.test(digits) ? digits : undefined;
}

/**
 * A mistyped Brazilian mobile can pass for somebody else's of eight digits: (31) 98877-011 for 9887-7011,
 * and 031 98877-01166 for carrier 31 and area 98.
 */
function isSlip(text: string, number: string, home: Home): boolean {
  if (!/^55\d{10}$/.test(number)) return false;
  const [, first, last] = /\D(\d{4,6}) (\d{3,5})$/.exec(text) ?? [];
  if (first && last) return first.length !== 4 || last.length !== 4;
  return Boolean(parse(text, home)?.carrierCode) && isMobile(parse(text.slice(0, -1), home));
}

/** With no `+`, a national number with a digit too many or too few is often a valid one somewhere else. */
function isPlainlyForeign(text: string, number: string, home: Home): boolean {
  const [firstGroup = ''] = text.split(/\D/);
  if (firstGroup !== text && firstGroup !== countryCodeOf(number)) return false;
  const shorter = parse(number.slice(0, -1), home);
  const looksNational = firstGroup.length === 2 ? shorter?.isValid() : isMobile(shorter);
  return number.length > 10 && isMobileNumber(number) && !looksNational;
}
