import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseFormatting, plainText } from './formatting.ts';

const fences = { link: '', code: '`', block: '```' };

function written(span) {
  if (typeof span === 'string') return span;
  if (span.kind === 'marked') return span.mark + span.spans.map(written).join('') + span.mark;
  return fences[span.kind] + span.text + fences[span.kind];
}

const rewrite = (text) =>
  parseFormatting(text)
    .map(({ prefix, spans }) => prefix + spans.map(written).join(''))
    .join('\n');

const flat = (spans) => spans.flatMap((span) => (span.spans ? [span, ...flat(span.spans)] : [span]));
const found = (text) =>
  flat(parseFormatting(text).flatMap(({ spans }) => spans))
    .filter((span) => typeof span !== 'string')
    .map(written);

const pieces = '*|_|~|`|```| |\n|> |- |1. |a|é|😀|.|(|)|https://|www.|javascript:|<b>'.split('|');
const texts = fc.oneof(
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
  fc.string({ unit: 'binary' }),
);
const seeded = { seed: 3, numRuns: 3000 };

it('loses no character of any text', async () => {
  await fc.assert(
    fc.property(texts, (text) => void expect(rewrite(text)).toBe(text)),
    seeded,
  );
});

it('links only to the web', async () => {
  await fc.assert(
    fc.property(texts, (text) =>
      flat(parseFormatting(text).flatMap(({ spans }) => spans))
        .filter(({ kind }) => kind === 'link')
        .every((link) => /^(https?:\/\/|www\.)\S+$/i.test(link.text)),
    ),
    seeded,
  );
});

it.each([
  ['*Rui:*\nBom dia', ['*Rui:*']],
  ['*_os dois_* e ~não~', ['*_os dois_*', '_os dois_', '~não~']],
  ['2*3*4, nome_do_arquivo, * solto *, ** e __', []],
  ['*uma\noutra*', []],
  ['`*cru*` e ```a\n_b_```', ['`*cru*`', '```a\n_b_```']],
  ['Veja (https://loja.test/a_b_c).', ['https://loja.test/a_b_c']],
  ['*www.loja.test* https://loja.test/ana_', ['*www.loja.test*', 'www.loja.test', 'https://loja.test/ana_']],
])('reads %j', (text, expected) => {
  expect(found(text)).toEqual(expected);
});

it('gives the words alone', () => {
  expect(plainText('*Rui:*\n> _Olá_\n- `um`')).toBe('Rui: Olá um');
});

// A parser that went back over its input would not finish these.
it.each(['*a ', '_*~a', '`\n', '``a', 'www.a.', '.'])('gets through a very long run of %j', (piece) => {
  const text = `https://a${piece.repeat(200_000)}`;
  expect(rewrite(text) === text).toBe(true);
});
