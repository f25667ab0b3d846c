import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { accentsOf, contrastOf } from './accents.ts';

const color = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);

const THEMES = {
  light: {
    backgrounds: ['#f7f7f8', '#ffffff', '#f0f0f3'],
    texts: ['#5f616b', '#17733f', '#8f5600', '#be2a2a'],
  },
  dark: {
    backgrounds: ['#0f1012', '#17181b', '#212227'],
    texts: ['#a0a2ac', '#5ccb8a', '#f0b65a', '#ff8a85'],
  },
};

it('measures contrast as WCAG does', () => {
  expect(contrastOf('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastOf('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
});

it('keeps every text readable, whatever the colour', async () => {
  const examples = [['#ffffff'], ['#000000'], ['#ffff00'], ['#0000ff']];
  await fc.assert(
    fc.property(color, (chosen) => {
      for (const [mode, { main, tint }] of Object.entries(accentsOf(chosen))) {
        const { backgrounds, texts } = THEMES[mode];
        for (const background of [...backgrounds, tint])
          expect(contrastOf(main, background)).toBeGreaterThanOrEqual(4.5);
        for (const text of texts) expect(contrastOf(text, tint)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    { seed: 1, numRuns: 300, examples },
  );
});

it('leaves a colour that reads well as it is', () => {
  expect(accentsOf('#0b6b3a').light.main).toBe('#0b6b3a');
});
