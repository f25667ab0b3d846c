/** @import { Program } from './programs.mjs' */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { toolsFolder } from '../system/paths.mjs';
import { Refusal } from '../system/report.mjs';

export const pathFolders = () => (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);

/**
 * Each conda-forge package has a prefix of its own, and a receipt once all of it is there.
 * @param {string} conda
 */
export function prefixOf(conda) {
  const folder = path.join(toolsFolder, conda.replace('=', '-'));
  return { folder, receipt: path.join(folder, 'installed') };
}

/** @param {string} file */
function isExecutable(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} file
 * @param {Program['majors']} majors
 */
function hasVersion(file, majors) {
  if (!majors) return true;
  const { stdout } = spawnSync(file, ['--version'], { encoding: 'utf8' });
  const major = Number(/(\d+)\.\d/.exec(stdout ?? '')?.[1]);
  return major >= majors[0] && major <= majors[1];
}

/**
 * @param {Omit<Program, 'title'>} program
 * @returns {string | undefined} The path of a copy that is good enough.
 */
export function find({ commands, majors, setting, folders, conda }) {
  const chosen = setting && process.env[setting];
  if (chosen) {
    if (isExecutable(chosen)) return chosen;
    throw new Refusal(`${setting} is ${chosen}, which is not a program.`);
  }
  const prefix = conda ? prefixOf(conda) : undefined;
  const own = prefix && fs.existsSync(prefix.receipt) ? [path.join(prefix.folder, 'bin')] : [];
  return [...pathFolders(), ...(folders?.() ?? []), ...own]
    .flatMap((folder) => commands.map((command) => path.resolve(folder, command)))
    .find((file) => isExecutable(file) && hasVersion(file, majors));
}
