import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitQuoted } from './quotedText.ts';

it.each([
  'Em seg., 4 de jan. de 2027 às 10:00, Loja <a@b.test>\nescreveu:\n\n> Quando?\n>',
  'On Mon, Jan 4, 2027 at 10:00 AM Shop <a@b.test> wrote:\n> When?\n\n-- \nAna\nBuyer',
  'Atenciosamente,\nBeto Reis\nCompras\n\nEm 4 de jan., Loja escreveu:\n> Quando?',
  'El 4/1/2027, Tienda escribió:\n¿Cuándo?',
  'Enviado do meu iPhone\n\n> Em 4 de jan. de 2027, Loja escreveu:\n>\n> Quando?',
  '________________________________\nDe: Loja <a@b.test>\nEnviado: segunda-feira\nPara: Ana\n\nQuando?',
  'De: Loja <a@b.test>\nEnviada em: segunda-feira\n\nQuando?',
  '-----Original Message-----\nFrom: Shop\nSent: Monday\n\nWhen?',
])('folds %j', (quoted) => {
  expect(splitQuoted(`Amanhã\n\n${quoted}`)).toEqual({ words: 'Amanhã', quoted });
});

it.each([
  'Em 4 de jan., Loja escreveu:\n> Cor?\nAzul\n> Quando?\nAmanhã',
  'Veja\n\n---------- Forwarded message ---------\nDe: Banco <a@b.test>\nDate: Monday\n\nSeu boleto',
  'Amanhã\n\nAtt.\nBeto\nPS: traga o capacete',
  'Frete\nDe: Recife\nPara: Olinda',
  'Primeiro\n--\nSegundo',
  '> Só a citação',
])('leaves whole %j', (text) => {
  expect(splitQuoted(text)).toEqual({ words: text, quoted: '' });
});

it('loses no letter, and never folds everything', async () => {
  const line = fc.oneof(
    fc.string(),
    fc.constantFrom('', '> a', '-- ', 'Em 4, Loja', 'escreveu:', 'De: a', 'Data: b'),
  );
  await fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { words, quoted } = splitQuoted(lines.join('\n'));
      expect((words + quoted).replace(/\s/g, '')).toBe(lines.join('').replace(/\s/g, ''));
      expect(words !== '' || quoted === '').toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
