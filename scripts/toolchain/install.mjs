import path from 'node:path';
import { root } from '../system/paths.mjs';
import { Refusal, say } from '../system/report.mjs';
import { pathFolders } from './find.mjs';
import { providePnpm } from './pnpm.mjs';
import { programs } from './programs.mjs';
import { provide } from './provide.mjs';
import { run } from './run.mjs';
import { packageFolders, unlessDone } from './step.mjs';

/** @param {string} name */
const inEachPackage = (name) => ['.', ...packageFolders()].map((folder) => path.join(folder, name));

const step = {
  name: 'install',
  inputs: () => ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...inEachPackage('package.json')],
  outputs: () => ['node_modules/.pnpm/lock.yaml', ...inEachPackage('node_modules/@balcao')],
};

/** Installs Node 24, pnpm and the workspace's dependencies, and puts all three on PATH. */
export async function install() {
  const node = await provide(programs.node);
  const folders = [await providePnpm(), path.join(root, 'node_modules/.bin'), path.dirname(node)];
  process.env.PATH = [...folders, ...pathFolders()].join(path.delimiter);

  await unlessDone(step, async () => {
    say('Installing dependencies');
    // With CI set, pnpm asks no questions.
    const env = { ...process.env, NODE_ENV: undefined, CI: 'true' };
    if ((await run('pnpm', ['install', '--frozen-lockfile'], { env })) !== 0) {
      throw new Refusal('The dependencies could not be installed. The reason is above.');
    }
  });
}
