import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';

const read = (file) => fs.readFileSync(join(root, file), 'utf8');
const filesLike = (...patterns) => fs.globSync(patterns, { cwd: root });
const proseOf = (page) => read(page).replace(/```.*?```/gs, '');

const anchorsIn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

it('has no link that leads nowhere', () => {
  const links = filesLike('*.md', 'docs/**/*.md').flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(200);
  expect(
    links.filter(
      ({ target, anchor }) =>
        !fs.existsSync(join(root, target)) || (anchor && !anchorsIn(target).includes(anchor)),
    ),
  ).toEqual([]);
});

it.each([
  ['en', ['docs/{agent,admin}/*.md', 'docs/{first-day,troubleshooting}.md', 'docs/integrator/fields.md']],
  ['pt', ['docs/primeiro-dia.md']],
])('writes in bold only labels that the screens have in %s', (language, pages) => {
  const source = filesLike('{apps/web,packages/contracts}/src/**/*.{ts,tsx}').map(read).join('\n');
  const labels = new Set(
    [...source.matchAll(new RegExp(`\\b${language}: (['"])(.+?)\\1`, 'g'))].map(([, , label]) =>
      label.replace(/:? \{\w+\}$/, ''),
    ),
  );
  const bold = filesLike(...pages).flatMap((page) =>
    [...proseOf(page).matchAll(/\*\*(.+?)\*\*/gs)].map(([, label]) => ({
      page,
      label: label.replace(/\s+/g, ' '),
    })),
  );
  expect(bold.length).toBeGreaterThan(20);
  expect(bold.filter(({ label }) => !labels.has(label))).toEqual([]);
});
