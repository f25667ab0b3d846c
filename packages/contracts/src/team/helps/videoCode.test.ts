import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readVideoCode } from './videoCode.ts';

it('finds the code in every kind of link', async () => {
  const found = fc.property(fc.stringMatching(/^[\w-]{11}$/), (code) => {
    for (const written of [
      code,
      `https://www.youtube.com/watch?v=${code}`,
      `m.youtube.com/watch?app=desktop&v=${code}&t=42s`,
      `https://youtu.be/${code}?si=abc`,
      `http://youtube.com/shorts/${code}/`,
      `https://www.youtube-nocookie.com/embed/${code}#t=1`,
    ])
      expect(readVideoCode(written)).toBe(code);
  });
  await fc.assert(found, { seed: 1, numRuns: 100 });
});

it.each([
  '../watch',
  'a b',
  'https://example.test/watch?v=abc',
  'https://youtube.com.example.test/embed/abc',
  'https://www.youtube.com/playlist?list=abc',
  'https://youtu.be/abc"><b>',
])('finds none in %s', (written) => expect(readVideoCode(written)).toBeUndefined());
