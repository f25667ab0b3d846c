import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';

/** Runs one of our checkers, with our rules, on a throwaway tree. */
function check(files, tool, ...args) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'balcao-rules-'));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  for (const name of ['.dependency-cruiser.cjs', '.oxlintrc.json']) {
    fs.copyFileSync(path.join(root, name), path.join(cwd, name));
  }
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), String(text));
  }
  const bin = path.join(root, 'node_modules/.bin');
  const env = { ...process.env, PATH: `${bin}${path.delimiter}${process.env.PATH}` };
  return JSON.parse(spawnSync(tool, args, { cwd, env, encoding: 'utf8' }).stdout);
}

const imports = [
  ['packages/contracts/src/a.ts', 'packages/core/src/index.ts', 'contracts-imports-one-way'],
  ['packages/core/src/a.ts', 'apps/api/src/index.ts', 'core-imports-one-way'],
  ['apps/web/src/a.ts', 'packages/core/src/index.ts', 'web-imports-one-way'],
  ['apps/api/src/a.ts', 'apps/worker/src/index.ts', 'api-imports-one-way'],
  ['apps/worker/src/a.ts', 'apps/api/src/index.ts', 'worker-imports-one-way'],
  ['apps/worker/src/b.ts', 'packages/sandbox/src/index.ts', 'worker-imports-one-way'],
  ['packages/sandbox/src/a.ts', 'apps/api/src/index.ts', 'sandbox-imports-one-way'],
  ['apps/worker/src/jobs/a.ts', 'node_modules/@whiskeysockets/baileys/a.js', 'baileys-stays-in-its-channel'],
  [
    'packages/contracts/src/inbox/a/a.ts',
    'packages/contracts/src/inbox/b/b.ts',
    'features-meet-at-their-index',
  ],
  ['packages/core/src/inbox/a/a.ts', 'packages/core/src/inbox/b/b.ts', 'features-meet-at-their-index'],
  [
    'apps/web/src/features/inbox/a/a.ts',
    'apps/web/src/features/inbox/b/B.tsx',
    'features-meet-at-their-index',
  ],
  ['apps/worker/src/channels/a/a.ts', 'apps/worker/src/channels/b/b.ts', 'features-meet-at-their-index'],
  ['apps/web/src/app/a.ts', 'apps/web/src/features/inbox/b/B.tsx', 'features-are-used-by-their-index'],
  ['apps/web/src/features/a/b.ts', 'apps/web/src/app/b.ts', 'web-features-do-not-import-the-shell'],
  [
    'packages/core/src/inbox/tickets/a.ts',
    'packages/core/src/automation/index.ts',
    'modules-import-downwards',
  ],
  [
    'apps/web/src/features/inbox/a/c.ts',
    'apps/web/src/features/dealership/a/index.ts',
    'modules-import-downwards',
  ],
  ['apps/web/src/ui/a.ts', 'apps/web/src/features/inbox/a/index.ts', 'web-shared-code-knows-no-feature'],
  ['packages/core/src/team/a/a.ts', 'packages/core/src/ai/b/index.ts', 'upper-modules-meet-at-their-index'],
  ['apps/api/src/cycleA.ts', 'apps/api/src/cycleB.ts', 'no-cycles'],
  ['apps/api/src/cycleB.ts', 'apps/api/src/cycleA.ts'],
  ['apps/api/src/utils/a.ts', 'packages/core/src/index.ts', 'no-catch-all-folders'],
  ['apps/worker/src/channels/baileys/a.ts', 'node_modules/@whiskeysockets/baileys/a.js'],
  ['packages/core/src/automation/a/b.ts', 'packages/core/src/inbox/b/index.ts'],
  ['packages/core/src/inbox/b/c.ts', 'packages/core/src/inbox/b/b.ts'],
];

test('each import rule catches its breach, and nothing else', () => {
  const files = Object.fromEntries([
    ...imports.map(([, to]) => [to, '']),
    ...imports.map(([from, to]) => [from, `import './${path.relative(path.dirname(from), to)}';`]),
    ['apps/api/src/typeA.ts', "import type { B } from './typeB.ts';"],
    ['apps/api/src/typeB.ts', "import type { A } from './typeA.ts';"],
    ['apps/api/src/typo.ts', "import './missing.ts';"],
  ]);
  const { summary } = check(files, 'depcruise', '--output-type=json', 'apps', 'packages');

  expect(new Set(summary.violations.map(({ from, rule }) => `${from} ${rule.name}`))).toEqual(
    new Set([
      ...imports.filter(([, , rule]) => rule).map(([from, , rule]) => `${from} ${rule}`),
      'apps/api/src/typeA.ts no-cycles',
      'apps/api/src/typo.ts no-unresolved-imports',
    ]),
  );
});

const faults = {
  'no-explicit-any': 'export const a: any = 1;',
  'no-floating-promises': 'Promise.resolve();',
  'no-misused-promises': 'export const a = [1].filter(async () => false);',
  'no-unused-vars': "import a from 'a';",
  'rules-of-hooks': "import { useId } from 'react'; export const A = ({ a }) => { if (a) useId(); };",
  'exhaustive-deps': "import { useMemo } from 'react'; export const A = ({ a }) => useMemo(() => a, []);",
};

test('the linter catches each kind of fault', () => {
  const files = Object.fromEntries(Object.entries(faults).map(([rule, code]) => [`${rule}.tsx`, code]));
  const { diagnostics } = check(files, 'oxlint', '--format=json');

  for (const rule of Object.keys(faults)) {
    const found = diagnostics.filter(({ filename }) => filename === `${rule}.tsx`).map(({ code }) => code);
    expect(found.join()).toContain(rule);
  }
});
