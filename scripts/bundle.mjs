import path from 'node:path';
import { Refusal, say } from './system/report.mjs';
import { build } from './toolchain/build.mjs';
import { install } from './toolchain/install.mjs';
import { run } from './toolchain/run.mjs';

/**
 * What the Docker image holds: api/ and worker/, each with its production dependencies and nothing else.
 * @param {string[]} args
 */
export async function bundle([target]) {
  if (!target) throw new Refusal('Usage: node scripts/boot.mjs bundle <folder>');
  await install();
  await build();
  for (const app of ['api', 'worker']) {
    const folder = path.resolve(target, app);
    say(`Bundling ${folder}`);
    const code = await run('pnpm', ['--filter', `@balcao/${app}`, 'deploy', '--prod', folder]);
    if (code !== 0) return code;
  }
  return 0;
}
