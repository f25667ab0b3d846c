import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitToFit } from './fitToChannel.ts';

const limitsOf = (maxTextLength, countsBytes = false) => ({
  maxTextLength,
  maxCaptionLength: 0,
  countsBytes,
});
const piece = fc.constantFrom('a', 'ção', ' ', '\n', '\n\n', '. ', '👩‍🔧', 'https://example.test/a', 'e\u0301');

it('loses no letter and passes no limit', async () => {
  await fc.assert(
    fc.property(
      fc.array(piece, { minLength: 1, maxLength: 200 }),
      fc.integer({ min: 30, max: 90 }),
      fc.boolean(),
      (pieces, most, inBytes) => {
        const text = pieces.join('');
        const parts = splitToFit(text, limitsOf(most, inBytes));
        expect(parts.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        for (const part of parts) {
          expect(inBytes ? Buffer.byteLength(part) : part.length).toBeLessThanOrEqual(most);
          expect(part).not.toMatch(/^[\u0301\u200d]|\u200d$|\p{Surrogate}/u);
        }
      },
    ),
    { seed: 1 },
  );
});

it('cuts after a paragraph or a sentence, and never inside a link that fits', () => {
  expect(splitToFit('Primeiro trecho.\n\nSegundo. Fim', limitsOf(27))).toEqual([
    'Primeiro trecho.',
    'Segundo. Fim',
  ]);
  expect(splitToFit('Veja https://example.test/moto', limitsOf(27))).toEqual([
    'Veja',
    'https://example.test/moto',
  ]);
});
