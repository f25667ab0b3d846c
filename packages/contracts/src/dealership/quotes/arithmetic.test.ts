import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDecimal } from '../catalogue/index.ts';
import { payByCard, payByConsortium, payByFinancing } from './arithmetic.ts';

const seeded = { seed: 7, numRuns: 300 };

// The properties check against whole numbers, so that they share no arithmetic with the module.
const written = (units: bigint, places: number) =>
  String(units)
    .padStart(places + 1, '0')
    .replace(new RegExp(`(?=\\d{${places}}$)`), '.');
const centavos = (amount: string) => BigInt(amount.replace('.', ''));
const halfUp = (dividend: bigint, divisor: bigint) => (2n * dividend + divisor) / (2n * divisor);

const deals = fc
  .bigInt({ min: 1n, max: 10n ** 12n - 1n })
  .chain((price) => fc.record({ price: fc.constant(price), down: fc.bigInt({ min: 0n, max: price }) }))
  .map((deal) => ({ ...deal, typed: { price: written(deal.price, 2), downPayment: written(deal.down, 2) } }));
const counts = fc.integer({ min: 1, max: 360 });
const hundredths = fc.bigInt({ min: 0n, max: 10_000n });
const millionths = fc.bigInt({ min: 1n, max: 2_000_000n });

it('gives the figures of examples worked out in long form', () => {
  const deal = { price: '18990.00', downPayment: '0' };
  // 18,990 × 1.125 = 21,363.75; ÷ 12 = 1,780.3125
  expect(payByCard(deal, { installmentCount: 12, rate: 12.5, coeficiente: 0 })).toEqual({
    downPayment: '0.00',
    installments: 12,
    installment: '1780.31',
    total: '21363.72',
    isAbsurd: false,
  });
  // 16,990 × 0.0955 = 1,622.545, whatever the rate
  expect(
    payByCard({ ...deal, downPayment: 2000 }, { installmentCount: 12, rate: 99, coeficiente: 0.0955 }),
  ).toMatchObject({
    installment: '1622.55',
    total: '21470.60',
  });
  // (18,990 − 5,000 + 850) × 0.0412 = 611.408
  const term = { installment: 36, entry: 20, coefficient: 0.0412, tc: 850 };
  expect(payByFinancing({ ...deal, downPayment: 5000 }, term)).toMatchObject({
    installment: '611.41',
    total: '27010.76',
  });
  // 20% of 18,990 is 3,798; (15,192 + 850) × 0.0412 = 660.9304
  expect(payByFinancing(deal, term)).toMatchObject({ downPayment: '3798.00', installment: '660.93' });
  expect(payByConsortium({ term: 36, value: 373.47, baseValue: 18_990 }).isAbsurd).toBe(true);
  expect(payByConsortium({ term: 60, value: 389.9 })).toMatchObject({
    installment: '389.90',
    total: '23394.00',
  });
  // In floating point, 1.005 rounds down.
  expect(
    payByCard({ price: 1, downPayment: 0 }, { installmentCount: 1, rate: 0.5, coeficiente: 0 }).installment,
  ).toBe('1.01');
});

it('rounds a card instalment once, and totals what is really paid', async () => {
  await fc.assert(
    fc.property(
      deals,
      counts,
      hundredths,
      fc.oneof(fc.constant(0n), millionths),
      ({ price, down, typed }, count, rate, share) => {
        const fee = {
          installmentCount: count,
          rate: written(rate, 2),
          coeficiente: Number(written(share, 6)),
        };
        const { installment, total } = payByCard(typed, fee);
        const each = share
          ? halfUp((price - down) * share, 1_000_000n)
          : halfUp((price - down) * (10_000n + rate), 10_000n * BigInt(count));
        expect([centavos(installment), centavos(total)]).toEqual([each, down + each * BigInt(count)]);
      },
    ),
    seeded,
  );
});

it('finances the rest and the fee, after the smallest down payment that meets both the offer and the entry', async () => {
  await fc.assert(
    fc.property(
      deals,
      counts,
      hundredths,
      millionths,
      hundredths,
      ({ price, down, typed }, count, entry, share, tc) => {
        const term = {
          installment: count,
          entry: written(entry, 2),
          coefficient: written(share, 6),
          tc: written(tc, 2),
        };
        const paid = payByFinancing(typed, term);
        const least = (price * entry + 9999n) / 10_000n;
        const first = down > least ? down : least;
        const each = halfUp((price - first + tc) * share, 1_000_000n);
        expect([paid.downPayment, paid.installment, paid.total].map(centavos)).toEqual([
          first,
          each,
          first + each * BigInt(count),
        ]);
      },
    ),
    seeded,
  );
});

const isFlagged = (installmentCount: number, coeficiente: string) =>
  payByCard({ price: 10_000, downPayment: 0 }, { installmentCount, rate: 0, coeficiente }).isAbsurd;

it('passes any real table of up to 6% a month, and flags it with the comma one place off', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 84 }), fc.integer({ min: 1, max: 600 }), (count, points) => {
      const monthly = points / 10_000;
      const share = monthly / (1 - (1 + monthly) ** -count);
      expect([1, 10, 0.1].map((slip) => isFlagged(count, (share * slip).toFixed(6)))).toEqual([
        false,
        true,
        true,
      ]);
    }),
    seeded,
  );
  expect([isFlagged(3, '0.3333'), isFlagged(12, '1.15')]).toEqual([false, true]);
});

it('reads a rate with a comma or a point, and nothing else', () => {
  expect(['0,0412', '.5', '12,', ' 007.50 ', 3].map(readDecimal)).toEqual([
    '0.0412',
    '0.5',
    '12',
    '7.50',
    '3',
  ]);
  expect(
    ['', ',', '1.234,5', '-1', '1e3', '0,12345678901'].flatMap((text) => readDecimal(text) ?? []),
  ).toEqual([]);
});
