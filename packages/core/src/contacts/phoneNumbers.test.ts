import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPhoneNumber, withNinthDigit } from './phoneNumbers.ts';

const read = (text, assume = 'international') => readPhoneNumber(text, { defaultCountryCode: '55', assume });

const digits = (length) => fc.stringMatching(new RegExp(`^\\d{${length}}$`));
const areaCode = fc.constantFrom('11', '21', '31', '55', '85');
const oldMobile = fc
  .tuple(areaCode, fc.constantFrom(7, 8, 9), digits(7))
  .map((parts) => `55${parts.join('')}`);

it.each([
  ['+55 (31) 98877-0101', '5531988770101'],
  ['(31) 98877‑0101', '5531988770101'],
  ['031 98877 0101', '5531988770101'],
  ['\u202a+55 31 8877-0101\u202c', '553188770101'],
  ['55999770101', '5555999770101'],
  ['1 415 555 2671', '14155552671'],
  ['00351912345678', '351912345678'],
  ['5215512345678', '5215512345678'],
  ['98877-0101', undefined],
  ['5,53199E+12', undefined],
  ['5511977770102 ramal 2', undefined],
  ['1'.repeat(16), undefined],
  ['', undefined],
])('reads %s as %s', (written, number) => {
  expect(read(written)).toBe(number);
});

it('lets the caller decide digits that are valid both ways', () => {
  expect([read('51987654321'), read('51987654321', 'national')]).toEqual(['51987654321', '5551987654321']);
});

it('gives both forms of a mobile the same long form, and leaves landlines and other countries alone', async () => {
  const twinsMeet = fc.property(oldMobile, (short) => {
    const long = `${short.slice(0, 4)}9${short.slice(4)}`;
    expect([withNinthDigit(short), withNinthDigit(long)]).toEqual([long, long]);
  });
  await fc.assert(twinsMeet, { seed: 1 });
  expect(['553133330101', '543188770101'].map(withNinthDigit)).toEqual(['553133330101', '543188770101']);
});

it('reads a Brazilian mobile the same with or without its country code, however it is punctuated', async () => {
  const punctuation = fc.constantFrom(' ', '-', '.', ') ', '\u00a0');
  const readsAlike = fc.property(oldMobile.map(withNinthDigit), punctuation, (number, mark) => {
    const national = [number.slice(2, 4), number.slice(4, 9), number.slice(9)].join(mark);
    expect([
      read(national, 'national'),
      read(`55${mark}${national}`, 'national'),
      read(`+55${national}`),
    ]).toEqual([number, number, number]);
  });
  await fc.assert(readsAlike, { seed: 1 });
});

it('gives digits or nothing for any text', async () => {
  const isTotal = fc.property(
    fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[+\d ()-]{0,24}$/)),
    (text) => {
      expect(read(text) ?? '1234567').toMatch(/^[1-9]\d{6,16}$/);
    },
  );
  await fc.assert(isTotal, { seed: 1, numRuns: 500 });
});
