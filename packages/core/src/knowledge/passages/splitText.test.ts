import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitText } from './splitText.ts';

const split = (text: string) => [...splitText(text)];

it('loses no word, and makes no passage long', () => {
  const gap = fc.constantFrom(
    ' ',
    ' ',
    ' ',
    '. ',
    '?\n',
    '\n',
    '\n\n',
    '.\n\n',
    '\n# ',
    '\n## ',
    '\n| ',
    ' | ',
    `${'x'.repeat(1500)} `,
  );
  return fc.assert(
    fc.property(fc.array(gap, { maxLength: 600, size: 'max' }), (gaps) => {
      const passages = split(gaps.map((before, n) => `${before}W${n}w`).join(''));
      expect([...new Set(passages.join(' ').match(/W\d+w/g))].toSorted()).toEqual(
        gaps.map((_, n) => `W${n}w`).toSorted(),
      );
      expect(passages.filter(({ length }) => length === 0 || length > 5000)).toEqual([]);
    }),
    { seed: 22, numRuns: 100 },
  );
});

it('starts each passage with its headings, and each part of a table with its caption and header', () => {
  const rows = Array.from({ length: 100 }, (_, n) => `| Peça ${n} | R$ ${n},00 |`);
  const [words, ...parts] = split(
    `# Loja\n## Oficina\nAbre cedo.\n\nMarço\n| Peça | Preço |\n|---|--:|\n${rows.join('\n')}`,
  );
  expect(words).toBe('Loja › Oficina\nAbre cedo.');
  expect(parts.length).toBeGreaterThan(1);
  expect(
    parts.flatMap((part) => part.replace('Loja › Oficina › Março\n| Peça | Preço |\n', '').split('\n')),
  ).toEqual(rows);
});

it('keeps a question with its answer', () => {
  const answer = `${'Sim, sempre. '.repeat(40)}Fim.`;
  expect(split(`Entregam?\n\n${answer}\n\nTrocam?\n\n${answer}`)).toEqual([
    `Entregam?\n\n${answer}`,
    `Trocam?\n\n${answer}`,
  ]);
});
