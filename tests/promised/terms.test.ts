import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';

/** The words that the screens do not use, since the glossary has another for the same thing. */
const SYNONYMS = {
  pt: /\b(setor(es)?|departamentos?|chamados?|etiquetas?|mesclar|agentes|operador(es)?|finalizados?)\b/i,
  en: /\b(sectors?|attendants?|labels)\b/i,
  es: /\b(departamentos?|sector(es)?|atenciones|tags?|fusionar|operador(es)?)\b/i,
};

const source = fs
  .globSync('{apps/web,packages/contracts}/src/**/*.{ts,tsx}', { cwd: root })
  .filter((file) => !file.endsWith('.test.ts'))
  .map((file) => fs.readFileSync(join(root, file), 'utf8'))
  .join('\n')
  // A search also finds a screen by the words that people know from elsewhere.
  .replaceAll(/keywords: \{.*?\}/gs, '');

it.each(Object.entries(SYNONYMS))('has one term for each thing in %s', (language, synonyms) => {
  const texts = [...source.matchAll(new RegExp(`\\b${language}: (['"])(.+?)\\1`, 'g'))].map(([, , text]) =>
    text.replaceAll(/\{\w+\}/g, ''),
  );
  expect(texts.length).toBeGreaterThan(2000);
  expect(texts.filter((text) => synonyms.test(text))).toEqual([]);
});
