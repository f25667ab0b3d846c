import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FIRST_PART, LATER_PART, splitText } from './splitText.ts';

const runs = fc.tuple(fc.constantFrom('a', '😀', 'oi ', '- a\n', '\n'), fc.nat(4000));
const texts = fc
  .array(runs, { maxLength: 5 })
  .map((all) => all.map(([piece, times]) => piece.repeat(times)).join(''));

it('splits any text into parts of a bounded size that lose nothing', async () => {
  await fc.assert(
    fc.property(texts, (text) => {
      const { parts, hasMore } = splitText(text, Infinity);
      expect(parts.join('') === text && !hasMore).toBe(true);
      const fits = (part, index) => {
        const { characters, lines } = index === 0 ? FIRST_PART : LATER_PART;
        return part.isWellFormed() && part.length <= characters && part.split('\n').length <= lines + 1;
      };
      expect(parts.every(fits)).toBe(true);
    }),
    { seed: 3, numRuns: 300 },
  );
});

it('keeps a link whole', () => {
  const link = `https://loja.test/${'a'.repeat(200)}`;
  expect(splitText(`${'oi '.repeat(330)}${link}`, 2).parts[1]).toBe(link);
});
