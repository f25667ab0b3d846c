import { expect, it } from 'vitest';
import { differences } from './checker.ts';
import { runChaos, sizes } from './runChaos.ts';

const kindsOf = (findings) => [...new Set(findings.map(({ kind }) => kind))];

it('loses, repeats and reorders nothing through one of each fault', { timeout: 400_000 }, async () => {
  const { written, recoveries, findings } = await runChaos({ seed: 1, size: sizes.short, limit: 90_000 });
  expect(findings).toEqual([]);
  expect(written).toBe(2 * sizes.short.count);
  expect(new Set(recoveries.map(({ fault }) => fault)).size).toBe(11);
});

it('reports the loss when what waits is not durable', async () => {
  const size = { ...sizes.short, count: 30, seconds: 2, rounds: 1, customersPerLine: 1, pause: [800, 800] };
  const { findings } = await runChaos({
    seed: 1,
    size,
    limit: 3000,
    only: /WhatsApp away/,
    without: 'durability',
  });
  expect(kindsOf(findings)).toContain('lost');
});

it.each([
  [['a', 'b', 'c'], []],
  [['a', 'c'], ['lost']],
  [['a', 'b', 'b', 'c'], ['repeated']],
  [['b', 'a', 'c'], ['out of order']],
  [['a', 'b', 'c', 'd'], ['unexpected']],
])('reads %j for a, b, c as %j', (found, kinds) => {
  expect(kindsOf(differences('', ['a', 'b', 'c'], found))).toEqual(kinds);
});
