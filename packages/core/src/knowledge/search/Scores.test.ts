import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Scores } from './Scores.ts';

it('ranks as summing and sorting would', () => {
  const id = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 2 ** 40 - 1 }));
  return fc.assert(
    fc.property(
      fc.array(fc.tuple(id, fc.integer({ min: 1, max: 5 })), { maxLength: 100, size: 'max' }),
      (added) => {
        const scores = new Scores();
        const sums = new Map<number, number>();
        for (const [one, score] of added) {
          scores.add(one, score);
          sums.set(one, (sums.get(one) ?? 0) + score);
        }
        expect([...scores.best(10)]).toEqual(
          [...sums].toSorted((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, 10),
        );
      },
    ),
    { seed: 22 },
  );
});
