import fs from 'node:fs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readAnswer } from './readAnswer.ts';

const labelled = fs
  .readFileSync(new URL('labelledAnswers.txt', import.meta.url), 'utf8')
  .split(/^\[/m)
  .slice(1)
  .flatMap((section) => {
    const [heading, ...texts] = section.split('\n').filter(Boolean);
    return texts.map((text) => ({ text, label: heading.replace(']', '') }));
  });
const textsOf = (wanted: string) => labelled.filter(({ label }) => label === wanted).map(({ text }) => text);

it('reads each model-labelled answer as it is labelled', () => {
  expect(labelled.length).toBeGreaterThan(200);
  const misread = labelled.filter(({ text, label }) => readAnswer(text).kind !== label);
  expect(misread.map(({ text, label }) => `${text}: ${label}, read as ${readAnswer(text).kind}`)).toEqual([]);
});

it('never takes a request to stop for a yes, whatever yes is written around it', async () => {
  const yeses = fc.array(fc.constantFrom(...textsOf('yes')), { maxLength: 2 });
  const check = fc.property(
    yeses,
    fc.constantFrom(...textsOf('stop')),
    yeses,
    fc.constantFrom(' ', ', ', '! ', '\n', '... '),
    fc.boolean(),
    (before, stop, after, between, isShouted) => {
      const text = [...before, stop, ...after].join(between);
      return readAnswer(isShouted ? text.toUpperCase() : text).kind !== 'yes';
    },
  );
  await fc.assert(check, { seed: 5, numRuns: 10_000 });
});

it('tells what may be meant for an agent or a menu from what cannot', () => {
  const isSure = (text: string) => readAnswer(text).isSure;
  expect(['Sair por favor', 'não quero mais promoções', 'Sim', 'Não'].filter(isSure)).toHaveLength(4);
  expect(['cancelar', 'não quero mais', 'número errado', 'ok', '1', '2'].filter(isSure)).toEqual([]);
});
