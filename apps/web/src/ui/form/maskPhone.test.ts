import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { maskPhone } from './maskPhone.ts';

it('keeps the first 11 digits and ends in one, so that Backspace always removes a digit', async () => {
  const keeps = fc.property(fc.stringMatching(/^[\d ()a-]{0,20}$/), (typed) => {
    const masked = maskPhone(typed);
    expect(masked.replace(/\D/g, '')).toBe(typed.replace(/\D/g, '').slice(0, 11));
    expect(masked).toMatch(/^$|\d$/);
    expect(maskPhone(masked)).toBe(masked);
  });
  await fc.assert(keeps, { seed: 1, numRuns: 500 });
});

it('writes mobiles, landlines and a pasted international number', () => {
  expect(['11987654321', '1133334444', '+55 21 99876-1020'].map(maskPhone)).toEqual([
    '(11) 98765-4321',
    '(11) 3333-4444',
    '(21) 99876-1020',
  ]);
});
