import fs from 'node:fs';
import path from 'node:path';
import { root } from '../system/paths.mjs';
import { Refusal, say } from '../system/report.mjs';
import { run } from './run.mjs';
import { packageFolders, unlessDone } from './step.mjs';

const notSource = /^(node_modules|dist|\.turbo)$|\.test\.ts$/;

/** @type {(folder: string) => string[]} */
function filesIn(folder) {
  if (!fs.existsSync(path.join(root, folder))) return [];
  return fs
    .readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !notSource.test(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(file) : [file];
    });
}

// turbo keeps a cache too, but asking it takes a second or more of every start.
const step = {
  name: 'build',
  inputs: () => [
    'pnpm-lock.yaml',
    'turbo.json',
    'tsconfig.base.json',
    'tsconfig.json',
    ...packageFolders().flatMap(filesIn),
  ],
  outputs: () => packageFolders().flatMap((folder) => filesIn(path.join(folder, 'dist'))),
};

export const build = () =>
  unlessDone(step, async () => {
    say('Building');
    const env = { ...process.env, NODE_ENV: undefined, TURBO_TELEMETRY_DISABLED: '1' };
    if ((await run('turbo', ['run', 'build', '--output-logs=errors-only'], { env })) !== 0) {
      throw new Refusal('The build failed. The reason is above.');
    }
  });
