import fs from 'node:fs';
import path from 'node:path';
import { root, toolsFolder } from '../system/paths.mjs';
import { Refusal, say } from '../system/report.mjs';
import { exclusively } from './exclusively.mjs';
import { run } from './run.mjs';

/** @returns {Promise<string>} The folder of the pnpm that package.json names. */
export async function providePnpm() {
  const manifest = fs.readFileSync(path.join(root, 'package.json'), 'utf8');
  const { packageManager } = /** @type {{ packageManager: string }} */ (JSON.parse(manifest));
  const prefix = path.join(toolsFolder, packageManager.replace('@', '-'));
  const receipt = path.join(prefix, 'installed');

  if (!fs.existsSync(receipt)) {
    await exclusively(async () => {
      if (fs.existsSync(receipt)) return;
      say(`Installing ${packageManager} into ${path.relative(root, prefix)}`);
      fs.rmSync(prefix, { recursive: true, force: true });
      const flags = ['--no-save', '--ignore-scripts', '--no-audit', '--no-fund', '--include=optional'];
      if (
        (await run('npm', ['install', '--prefix', prefix, '--loglevel=error', ...flags, packageManager])) !==
        0
      ) {
        throw new Refusal(`npm could not install ${packageManager}. Check that it can reach its registry.`);
      }
      fs.writeFileSync(receipt, '');
    });
  }

  // The native program itself: without its install script, the one in .bin fails under turbo.
  const scope = path.join(prefix, 'node_modules', '@pnpm');
  const native = fs.existsSync(scope) && fs.readdirSync(scope).find((name) => name.startsWith('exe.'));
  if (!native) throw new Refusal(`pnpm has no build for ${process.platform} on ${process.arch}. Use Docker.`);
  return path.join(scope, native);
}
