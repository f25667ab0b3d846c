import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readFieldValue, writeFieldValue } from './values.ts';

const stored = fc.oneof(
  fc.tuple(
    fc.constant('number'),
    fc.tuple(fc.integer(), fc.integer({ min: 0, max: 4 })).map(([digits, places]) => digits / 10 ** places),
  ),
  fc.tuple(
    fc.constant('money'),
    fc.integer().map((centavos) => centavos / 100),
  ),
  fc.tuple(
    fc.constant('date'),
    fc
      .date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true })
      .map((date) => date.toISOString().slice(0, 10)),
  ),
  fc.tuple(fc.constant('flag'), fc.boolean()),
  fc.tuple(fc.constant('taxId'), fc.constantFrom('52998224725', '11222333000181', '12ABC34501DE35')),
);

it('reads back any value that it wrote, in any language', () =>
  fc.assert(
    fc.property(stored, fc.constantFrom('pt', 'en', 'es'), ([type, value], language) => {
      expect(readFieldValue({ type }, writeFieldValue({ type }, value, language))).toBe(value);
    }),
    { seed: 18, numRuns: 2000 },
  ));

it.each([
  ['number', '1.234,5', 1234.5],
  ['number', '1.234', undefined],
  ['number', '01310100', undefined],
  ['money', 'R$ 1.500,00', 1500],
  ['date', '5/3/1990', '1990-03-05'],
  ['date', '31/02/1990', undefined],
  ['date', '05/03/90', undefined],
  ['flag', 'NÃO', false],
  ['flag', 'talvez', undefined],
  ['taxId', '12.abc.345/01de-35', '12ABC34501DE35'],
  ['taxId', '12.ABC.345/01DE-36', undefined],
  ['taxId', '111.111.111-11', undefined],
  ['taxId', '1234567890', '01234567890'],
])('reads a %s written as %s', (type, text, value) => {
  expect(readFieldValue({ type }, text)).toBe(value);
});
