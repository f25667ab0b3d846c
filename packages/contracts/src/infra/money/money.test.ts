import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readMoney, writeMoney } from './index.ts';

it('reads an amount the same however it is written', async () => {
  const readsBack = fc.property(fc.integer({ min: 0, max: 999_999_999_999 }), (centavos) => {
    const amount = centavos / 100;
    const plain = amount.toFixed(2);
    const inLocale = (locale) => amount.toLocaleString(locale, { minimumFractionDigits: 2 });
    for (const written of [amount, plain, writeMoney(plain), inLocale('pt-BR'), inLocale('en-US')])
      expect(readMoney(written)).toBe(plain);
  });
  await fc.assert(readsBack, { seed: 1, numRuns: 1000 });
});

it.each(['18.990', '18,990', '1.2.3', '1,234,56', '-5', '', 'R$', '1e3', '10000000000', 0.001])(
  'refuses %j, which is ambiguous or no amount',
  (written) => expect(readMoney(written)).toBeUndefined(),
);

it('writes reais as Brazilians do', () => {
  expect([0, 99.9, '1234567.5'].map(writeMoney).join(' ').replaceAll('\u00A0', ' ')).toBe(
    'R$ 0,00 R$ 99,90 R$ 1.234.567,50',
  );
});
