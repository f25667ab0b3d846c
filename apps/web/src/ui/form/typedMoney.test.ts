import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTypedMoney, showMoney } from './typedMoney.ts';

it('reads an amount as it is typed in reais', () => {
  expect(['18990', '18.990', '18.990,', '18.990,5', '18990.50', ',5'].map(readTypedMoney)).toEqual([
    '18990.00',
    '18990.00',
    '18990.00',
    '18990.50',
    '18990.50',
    '0.50',
  ]);
  expect(['', '18,990', '1,2,3', '0.500'].flatMap((text) => readTypedMoney(text) ?? [])).toEqual([]);
});

it('reads back whatever it shows, with or without the centavos', async () => {
  const readsBack = fc.asyncProperty(fc.nat(), async (centavos) => {
    const amount = (centavos / 100).toFixed(2);
    const shown = showMoney(amount);
    expect(shown).toBe(Number(amount).toLocaleString('pt-BR', { minimumFractionDigits: 2 }));
    expect([shown, shown.slice(0, -3)].map(readTypedMoney)).toEqual([amount, amount.replace(/\d\d$/, '00')]);
  });
  await fc.assert(readsBack, { seed: 7, numRuns: 300 });
});
