import fs from 'node:fs';
import path from 'node:path';
import { root } from './system/paths.mjs';
import { Refusal, say } from './system/report.mjs';
import { install } from './toolchain/install.mjs';
import { programs } from './toolchain/programs.mjs';
import { provide } from './toolchain/provide.mjs';
import { run } from './toolchain/run.mjs';

/**
 * Runs them all, so that one failure does not hide the next.
 * @param {[title: string, command: string, ...args: string[]][]} checks
 */
async function runChecks(checks) {
  const failed = [];
  for (const [title, command, ...args] of checks) {
    say(`Checking ${title}`);
    if ((await run(command, args)) !== 0) failed.push(title);
  }
  if (failed.length > 0) throw new Refusal(`These checks failed: ${failed.join('; ')}.`);
  say('All checks passed');
  return 0;
}

export async function checkCode() {
  await install();
  const projects = ['.', 'apps/web', 'apps/widget', 'packages/client', 'packages/sandbox/phone']
    .map((folder) => path.join(folder, 'tsconfig.json'))
    .filter((project) => fs.existsSync(path.join(root, project)));
  /** @type {(project: string) => [string, string, ...string[]]} */
  const typesOf = (project) => [`types (${project})`, 'tsc', '-p', project];
  process.env.REDOCLY_SUPPRESS_UPDATE_NOTICE = 'true';
  process.env.REDOCLY_TELEMETRY = 'off';
  return runChecks([
    // The others read what this writes.
    ['that the client can be generated', 'pnpm', '--silent', '--filter', '@balcao/client', 'generate'],
    ['the OpenAPI document', 'redocly', 'lint', '--format=stylish', 'packages/client/generated/openapi.json'],
    ['lint rules', 'oxlint'],
    ['formatting', 'prettier', '--check', '.'],
    ...projects.map(typesOf),
    ['import rules', 'depcruise', 'apps', 'packages', 'scripts'],
    ['unused code', 'knip', '--no-progress'],
  ]);
}

export async function checkDeployment() {
  const workflows = fs.readdirSync(path.join(root, '.github/workflows'));
  return runChecks([
    ['docker-compose.yml', await provide(programs.compose), 'config', '--quiet'],
    [
      'workflows',
      await provide(programs.actionlint),
      ...workflows.map((name) => `.github/workflows/${name}`),
    ],
  ]);
}
