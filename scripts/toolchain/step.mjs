import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../system/paths.mjs';
import { exclusively } from './exclusively.mjs';

/** @param {string[]} files Relative to the checkout. */
function fingerprint(files) {
  const hash = createHash('sha256').update(root);
  for (const file of files) {
    const stat = fs.statSync(path.join(root, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stat?.size} ${stat?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/**
 * Does the work unless its inputs and outputs are as the last success left them.
 * @param {{ name: string, inputs: () => string[], outputs: () => string[] }} step
 * @param {() => Promise<void>} work
 */
export async function unlessDone({ name, inputs, outputs }, work) {
  const stamp = path.join(root, 'node_modules', `.balcao-${name}`);
  const isDone = () =>
    fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === fingerprint(inputs()) + fingerprint(outputs());
  if (isDone()) return;
  await exclusively(async () => {
    if (isDone()) return;
    const before = fingerprint(inputs());
    await work();
    fs.writeFileSync(stamp, before + fingerprint(outputs()));
  });
}

export const packageFolders = () =>
  ['apps', 'packages']
    .flatMap((parent) => fs.readdirSync(path.join(root, parent)).map((name) => path.join(parent, name)))
    .filter((folder) => fs.existsSync(path.join(root, folder, 'package.json')));
