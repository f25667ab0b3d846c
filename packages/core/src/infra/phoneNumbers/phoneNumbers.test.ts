import * as fc from 'fast-check';
import { getCountries, getExampleNumber } from 'libphonenumber-js/max';
import mobiles from 'libphonenumber-js/mobile/examples';
import { expect, it } from 'vitest';
import { canonicalNumber, formsOfNumber } from './numberForms.ts';
import { readPhoneNumber } from './phoneNumbers.ts';

const read = (text, defaultCountryCode = '55') => readPhoneNumber(text, { defaultCountryCode });

const digits = (length) => fc.stringMatching(new RegExp(`^\\d{${length}}$`));
const joined = (...parts) => fc.tuple(...parts).map((values) => values.join(''));
const areaCode = fc.constantFrom(...'11 14 21 31 41 49 51 55 62 65 79 81 84 91 98'.split(' '));
const mobile = fc.tuple(areaCode, joined(fc.constantFrom(97, 98, 99), digits(3)), digits(4));
const landline = fc.tuple(areaCode, joined(fc.constantFrom(2, 3), digits(3)), digits(4));
const spelling = fc.constantFrom(
  '(A) B-C',
  'A B-C',
  '0A B C',
  '(0A) B-C',
  '0xxA B-C',
  '(0xxA) B.C',
  '0 21 A B-C',
  '015 (A) B‑C',
  '+55 A B-C',
  '+55 (0A) B-C',
  '(+55) A B-C',
  '55 (A) B-C',
  '0055 A B C',
);
const write = (pattern, parts) => pattern.replace(/[ABC]/g, (letter) => parts['ABC'.indexOf(letter)]);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

it.each([
  ['(84) 98877-0101', '5584988770101'],
  ['84988770101', '5584988770101'],
  ['+84 98877-0101', '84988770101'],
  ['0 31 31 98877-0114', '5531988770114'],
  ['\u202a+55 31 8877-0101\u202c', '553188770101'],
  ['559888770101', '559888770101'],
  ['55999770101', '5555999770101'],
  ['0800 777 1234', '558007771234'],
  ['1 (415) 555-2671', '14155552671'],
  ['351912345678', '351912345678'],
  ['905321234567', '905321234567'],
  ['00351912345678', '351912345678'],
  ['5215512345678', '5215512345678'],
  ['+54 11 2345-6789', '541123456789'],
  ['+225 07123456', '22507123456'],
])('reads %s as %s', (written, number) => {
  expect(read(written)).toBe(number);
});

it.each([
  '98877-0101',
  '(31) 98877-01166',
  '(11) 3222-01188',
  '(20) 98877-0101',
  '+31 98877-0101',
  '919887701166',
  '5,53199E+12',
  '5511977770102 ramal 2',
  '1'.repeat(16),
  '',
])('refuses %j', (written) => {
  expect(read(written)).toBeUndefined();
});

it.each([
  ['52', '55 1234 5678', '525512345678'],
  ['52', '044 55 1234 5678', '525512345678'],
  ['52', '5215512345678', '5215512345678'],
  ['52', '1 619 555 0101', '16195550101'],
  ['54', '011 15 2345-6789', '5491123456789'],
  ['54', '(11) 2345-6789', '541123456789'],
  ['1', '(415) 555-2671', '14155552671'],
  ['39', '02 1234 5678', '390212345678'],
  ['351', '5531988770101', '5531988770101'],
  ['999', '+55 31 98877-0101', '5531988770101'],
  ['999', '(31) 98877-0101', undefined],
])('reads, in country %s, %s as %s', (country, written, number) => {
  expect(read(written, country)).toBe(number);
});

it('reads a Brazilian number the same however it is written', () =>
  holds(fc.oneof(mobile, landline), spelling, (parts, pattern) => {
    const number = `55${parts.join('')}`;
    expect([write(pattern, parts), parts.join(''), number].map((text) => read(text))).toEqual([
      number,
      number,
      number,
    ]);
  }));

it('makes nobody of a mobile with a digit too many or too few', () =>
  holds(mobile, spelling, digits(1), ([area, first, last], pattern, slip) => {
    expect(read(write(pattern, [area, first, last + slip]))).toBeUndefined();
    expect(read(write(pattern, [area, first + slip, last]))).toBeUndefined();
    expect(read(write(pattern, [area, first, last.slice(1)]))).toBeUndefined();
  }));

it('makes nobody of a landline with a digit too many', () =>
  holds(landline, spelling, digits(1), ([area, first, last], pattern, slip) => {
    expect(read(write(pattern, [area, first, last + slip]))).toBeUndefined();
  }));

it('reads a mobile of every country, at home and from abroad', () => {
  for (const example of getCountries().flatMap((country) => getExampleNumber(country, mobiles) ?? [])) {
    const number = example.number.slice(1);
    expect.soft(read(example.formatInternational())).toBe(number);
    expect.soft(read(example.formatNational(), example.countryCallingCode)).toBe(number);
  }
});

it("gives both forms of a number the numbering plan's, and leaves other numbers alone", async () => {
  const twins = fc.oneof(
    joined(areaCode, fc.constant('#'), fc.constantFrom(7, 8, 9), digits(7)).map((n) => [
      `55${n.replace('#', '9')}`,
      `55${n.replace('#', '')}`,
    ]),
    joined(fc.constantFrom(33, 55, 81), digits(8)).map((n) => [`52${n}`, `521${n}`]),
    joined(fc.constantFrom(11, 26, 35), digits(8)).map((n) => [`549${n}`, `54${n}`]),
  );
  await holds(twins, (forms) => void expect(forms.map(formsOfNumber)).toEqual([forms, forms]));
  const others = ['553133330101', '533188770101', '14155552671'];
  expect(others.map(canonicalNumber)).toEqual(others);
});

it('gives, for any text, nothing or digits that it reads the same again', () =>
  holds(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^\+?[\d ()-]{8,18}$/)), (text) => {
    const number = read(text) ?? '5531988770101';
    expect([number, read(`+${number}`)]).toEqual([expect.stringMatching(/^[1-9]\d{6,16}$/), number]);
  }));
