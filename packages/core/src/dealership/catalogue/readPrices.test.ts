import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPriceCell } from '../../infra/spreadsheets/index.ts';
import { priceReader } from './readPrices.ts';
import { plainTextOf, sanitise } from './richText.ts';

it('reads a price alike however it is written', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 2_000_000_000 }), (centavos) => {
      const amount = centavos / 100;
      const inLocale = (locale: string) => amount.toLocaleString(locale, { minimumFractionDigits: 2 });
      const writings = [
        `R$\u00A0${inLocale('pt-BR')}`,
        `${inLocale('fr-FR')} R$`,
        inLocale('en-US'),
        amount.toFixed(2),
        String(amount),
      ];
      expect(writings.map(readPriceCell)).toEqual(writings.map(() => amount.toFixed(2)));
    }),
    { seed: 7, numRuns: 200 },
  );
});

it("rounds a formula's result, and guesses at nothing", () => {
  expect(['19654.6535', '19654,645'].map(readPriceCell)).toEqual(['19654.65', '19654.65']);
  expect(['18.990', '18,990', '0', '-5', '(10,00)', 'sob consulta', 'R$ -'].map(readPriceCell)).toMatchObject(
    ['ambiguous', 'ambiguous', 'malformed', 'malformed', 'malformed', 'malformed', 'no'].map((kind) => ({
      cause: `${kind}Price`,
    })),
  );
});

it('takes neither the cost nor the minimum for the price, and refuses two candidates', () => {
  const read = priceReader(['Preço de custo', 'Preço mínimo', 'Modelo', 'Código', 'Preço de venda (R$)']);
  expect(read([2, ['1', '2', 'Urbana', 'U1', '3']])).toEqual({
    row: 2,
    crmId: 'U1',
    name: 'Urbana',
    value: '3.00',
    minValue: '2.00',
  });
  expect(priceReader(['CRM', 'Preço'])([2, ['U1', '18990', '50']])).toMatchObject({ cause: 'extraCells' });
  expect(() => priceReader(['CRM', 'Preço', 'Valor'])).toThrow('ERR_PRICE_COLUMN_UNCLEAR');
});

it('keeps formatting and drops whatever could run or load', () => {
  const html =
    '<h2 onclick="x()">A &amp; B</h2><script>x()</script><img src=x onerror=x()><p><a href="javascript:x()">1 &lt; 2</a></p>';
  expect(sanitise(html)).toBe('<h2>A &amp; B</h2><p><a>1 &lt; 2</a></p>');
  expect(plainTextOf(html)).toBe('A & B\n1 < 2');
});
