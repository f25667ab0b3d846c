import fs from 'node:fs';
import path from 'node:path';
import { bundle } from './bundle.mjs';
import { checkCode, checkDeployment } from './checks.mjs';
import { root } from './system/paths.mjs';
import { Refusal, say } from './system/report.mjs';
import { build } from './toolchain/build.mjs';
import { pathFolders } from './toolchain/find.mjs';
import { install } from './toolchain/install.mjs';
import { programs } from './toolchain/programs.mjs';
import { provide } from './toolchain/provide.mjs';
import { run } from './toolchain/run.mjs';

/** Everything but voice notes works without ffmpeg. It goes last on PATH: its prefix holds much else. */
async function offerFfmpeg() {
  try {
    const folder = path.dirname(await provide(programs.ffmpeg));
    process.env.PATH = [...pathFolders(), folder].join(path.delimiter);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(`Going on without voice notes. ${error.message}`);
  }
}

/** @param {string} mode */
async function launch(mode) {
  await install();
  await build();
  await offerFfmpeg();
  return run('node', [path.join(root, 'scripts/launcher/main.ts'), mode]);
}

/** @param {string[]} args */
async function balcao(args) {
  await install();
  await build();
  if (args[0] === 'doctor') await offerFfmpeg();
  return run('node', [path.join(root, 'scripts/launcher/cli.ts'), ...args], { stdio: 'inherit' });
}

/** @param {string[]} args */
async function packClient([folder = '.']) {
  await install();
  return run('pnpm', ['--filter', '@balcao/client', 'pack', '--pack-destination', path.resolve(folder)]);
}

/** The browser tests are quicker with it. */
async function offerChromiumShell() {
  try {
    process.env.CHROMIUM_SHELL_PATH = await provide(programs.chromiumShell);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say('Going on with the whole of Chromium, since its headless shell is not installed');
  }
}

async function prepareTests() {
  process.env.CHROMIUM_PATH = await provide(programs.chromium);
  await provide(programs.seaweedfs);
  await provide(programs.dovecot);
  await install();
  await build();
  await offerFfmpeg();
}

/** @param {'bench' | 'chaos' | 'n8n' | 'screenshots'} name @param {string[]} args */
async function runRig(name, args) {
  await prepareTests();
  return run('node', [path.join(root, `tests/${name}/main.ts`), ...args]);
}

/** A module's name stands for its tests in every package. @param {string} argument */
function forVitest(argument) {
  if (argument === '--record-times') return ['--reporter=./scripts/timesReporter.ts'];
  const isModule =
    /^\w+$/.test(argument) && fs.existsSync(path.join(root, 'packages/core/src', argument, 'module.ts'));
  if (!isModule) return [argument];
  const folders = ['tests', 'contracts/src', 'core/src', 'features'].map(
    (parent) => `${parent}/${argument}/`,
  );
  return folders;
}

/** @param {string[]} args */
async function test(args) {
  await prepareTests();
  await offerChromiumShell();
  // Tests start many short processes, which would each compile the same code.
  process.env.NODE_COMPILE_CACHE = path.join(root, 'node_modules/.cache/node');
  return run('vitest', [
    'run',
    '--reporter=default',
    '--reporter=./scripts/totalsReporter.ts',
    ...args.flatMap(forVitest),
  ]);
}

/** @type {Map<string, (args: string[]) => Promise<number>>} Each resolves with an exit code. */
export const commands = new Map([
  ['start', () => launch('start')],
  ['demo', () => launch('demo')],
  ['dev', () => launch('dev')],
  ['balcao', balcao],
  ['test', test],
  ['bench', (args) => runRig('bench', args)],
  ['chaos', (args) => runRig('chaos', args)],
  ['screenshots', (args) => runRig('screenshots', args)],
  ['pack-client', packClient],
  ['n8n', (args) => runRig('n8n', args)],
  ['check', checkCode],
  ['check-deployment', checkDeployment],
  ['bundle', bundle],
]);
