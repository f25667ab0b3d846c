import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { marksOf } from './markdown.ts';
import { translateText } from './variables.ts';

it.each([
  ['**Olá**, *Ana* e ~~Bia~~', '*Olá*, _Ana_ e ~Bia~'],
  ['***tudo*** __forte__ _leve_', '*_tudo_* *forte* _leve_'],
  ['**muito *bem* feito**', '*muito _bem_ feito*'],
  ['## Preços **novos**\n* um\n  + dois\n1. três', '*Preços novos*\n* um\n  + dois\n1. três'],
  ['linha\\\noutra 5\\* \\[sic\\]', 'linha\noutra 5* [sic]'],
  ['[a **loja**](https://a.test/x_(1)) <https://b.test>', 'a *loja* (https://a.test/x_(1)) https://b.test'],
  ['[a@b.test](mailto:a@b.test) ![](https://a.test/1.png)', 'a@b.test https://a.test/1.png'],
  ['[@Rui Lopes](mention://user/2/Rui%20Lopes) veja', '@Rui Lopes veja'],
  ['```js\na **b**\n``` e `*c*`', '```a **b**``` e `*c*`'],
  ['2 * 3 * 4, 2*3*4, nome__do__arquivo', '2 * 3 * 4, 2*3*4, nome__do__arquivo'],
  ['https://a.test/__x__/~~y~~', 'https://a.test/__x__/~~y~~'],
])('turns %j into our marks', (markdown, marks) => {
  expect(marksOf(markdown)).toBe(marks);
});

it('loses no word, whatever the marks', async () => {
  const piece = fc.constantFrom(
    'é',
    'ã',
    ' ',
    '\n',
    '*',
    '**',
    '_',
    '__',
    '~~',
    '`',
    '\\',
    '[',
    '](ç)',
    '# ',
    '<',
  );
  const lettersOf = (text: string) => text.replace(/[^éã]/g, '');
  await fc.assert(
    fc.property(
      fc.string({ unit: piece, maxLength: 14 }),
      (text) => lettersOf(marksOf(text)) === lettersOf(text),
    ),
    { seed: 1, numRuns: 3000 },
  );
});

it.each(['# ', '# **', '**a ', '[a](', '~~# '])('gets through the longest message, all of %j', (piece) => {
  expect(marksOf(piece.repeat(150_000 / piece.length) + 'fim')).toContain('fim');
});

const known = { constants: { 'account.name': 'Motos Sul' }, attributes: ['plano-atual', 'hora'] };

it.each([
  ['Oi {{contact.first\\_name}}, da {{ account.name }}', 'Oi {{firstName}}, da Motos Sul'],
  ['{{contact.name | default: "cliente"}} nº {{conversation.id}}', '{{name|cliente}} nº {{protocol}}'],
  [
    '{{contact.custom_attribute.plano-atual}} às {{contact.custom_attribute.hora}}',
    '{{plano_atual}} às {{hora_2}}',
  ],
  ["Sou {{agent.name || 'da equipe'}}", 'Sou da equipe'],
])('translates %j', (given, text) => {
  expect(translateText(given, known)).toEqual({ text });
});

it.each([
  '{{agent.name}}',
  '{{contact.custom_attribute.cor}}',
  '{{contact.name | upcase}}',
  '{% if a %}',
  '{{constructor}}',
])('names %s as having no like', (unknown) => {
  expect(translateText(`Oi ${unknown}`, known)).toEqual({ text: `Oi ${unknown}`, unknown });
});
