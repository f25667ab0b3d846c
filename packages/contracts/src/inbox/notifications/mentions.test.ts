import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { mentionedIn } from './mentions.ts';

const people = ['Ana', 'Ana Prado', 'João Lima', 'João Reis', 'Márcia Souza'].map((name) => ({ name }));
const namesIn = (text) => mentionedIn(text, people).map(({ name }) => name);

it.each([
  ['@Ana Prado, veja', ['Ana Prado']],
  ['@ana veja isto', ['Ana']],
  ['(@marcia) e @JOAO  REIS.', ['Márcia Souza', 'João Reis']],
  ['@João, qual?', []],
  ['@Anabela', []],
  ['escreva para loja@ana.com', []],
  ['@Ana e de novo @Ana', ['Ana']],
])('reads %s', (text, names) => expect(namesIn(text)).toEqual(names));

it('finds a whole name whatever stands around it', async () => {
  const around = fc.string().map((text) => text.replaceAll('@', ''));
  await fc.assert(
    fc.property(around, fc.constantFrom(...people), around, (before, { name }, after) => {
      expect(namesIn(`${before} @${name}, ${after}`)).toEqual([name]);
    }),
    { seed: 1 },
  );
});
