/** @import { Program } from './programs.mjs' */
import fs from 'node:fs';
import path from 'node:path';
import { root, toolsFolder } from '../system/paths.mjs';
import { Refusal, say } from '../system/report.mjs';
import { exclusively } from './exclusively.mjs';
import { find, prefixOf } from './find.mjs';
import { run } from './run.mjs';
import { withoutStarting } from './withoutStarting.mjs';

/** @param {Program} program */
async function installFromCondaForge(program) {
  const micromamba = find({ commands: ['micromamba'] });
  if (!program.conda || !micromamba) return undefined;
  const { folder, receipt } = prefixOf(program.conda);
  say(`Installing ${program.conda} from conda-forge into ${path.relative(root, folder)}`);
  fs.rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  const places = ['-r', path.join(toolsFolder, 'mamba'), '-p', folder];
  if ((await run(micromamba, ['create', '-qy', ...channel, ...places, program.conda])) === 0) {
    fs.writeFileSync(receipt, '');
  }
  return find(program);
}

/** @param {Program} program */
async function installFromApt(program) {
  const apt = find({ commands: ['apt-get'] });
  if (!program.apt || !apt || process.getuid?.() !== 0) return undefined;
  say(`Installing ${program.apt} with apt`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const quietly = ['-qq', '-o', 'DPkg::Lock::Timeout=300'];
  await run(apt, ['update', ...quietly], { env });
  await withoutStarting(program.service, () =>
    run(apt, ['install', ...quietly, '--no-install-recommends', String(program.apt)], { env }),
  );
  return find(program);
}

/** @param {Program} program */
function adviceFor({ title, commands, setting, conda, apt }) {
  const ways = [
    apt && `on Debian, run: sudo apt-get install ${apt}`,
    conda && `put micromamba on PATH, and this command installs ${conda} from conda-forge by itself`,
    `install it any other way, with \`${commands[0]}\` on PATH${setting ? ` or its path in ${setting}` : ''}`,
  ].filter(Boolean);
  return `${title} is needed and could not be installed. Do one of these:\n  - ${ways.join('\n  - ')}`;
}

/**
 * Finds a program, or installs it.
 * @param {Program} program
 * @returns {Promise<string>} Its path.
 */
export async function provide(program) {
  const install = async () =>
    find(program) ?? (await installFromCondaForge(program)) ?? (await installFromApt(program));
  const file = find(program) ?? (await exclusively(install));
  if (!file) throw new Refusal(adviceFor(program));
  return file;
}
