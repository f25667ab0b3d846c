import fs from 'node:fs';
import { join } from 'node:path';
import { languages } from '@balcao/contracts';
import { expect, it } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';

const STRING = String.raw`\s*(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")`;
/** A text as the source writes it: in an object that begins with `pt`, or after an error's status. */
const TEXT = new RegExp(
  String.raw`(?:\bpt:|\berror\(\s*\d+,)${STRING}(?:,(?:\s*e[ns]:)?${STRING}){0,2}`,
  'g',
);

/** A message's `{{variables}}` are each language's own choice. */
const placeholdersIn = (text) => [...new Set(text.match(/(?<!\{)\{\w+\}/g))].toSorted().join();

it('has every text in each language, with the same placeholders', () => {
  const files = fs.globSync('{apps/*/src,packages/*/src,packages/sandbox/phone}/**/*.{ts,tsx}', {
    cwd: root,
  });
  const texts = files
    .filter((file) => !file.endsWith('.test.ts'))
    .flatMap((file) => fs.readFileSync(join(root, file), 'utf8').match(TEXT) ?? [])
    .map((written) => written.match(new RegExp(STRING, 'g')).map((text) => text.trim().slice(1, -1)));
  const faulty = texts.filter(
    (words) =>
      words.length !== languages.length ||
      words.some((text) => text === '' || placeholdersIn(text) !== placeholdersIn(words[0])),
  );
  expect(texts.length).toBeGreaterThan(1500);
  expect(faulty).toEqual([]);
});
