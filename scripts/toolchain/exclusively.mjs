import path from 'node:path';
import { takeLock } from '../system/lock.mjs';
import { toolsFolder } from '../system/paths.mjs';
import { say } from '../system/report.mjs';

/**
 * Lets one command at a time install or build in this checkout.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export async function exclusively(work) {
  let told = false;
  const release = await takeLock(path.join(toolsFolder, 'lock'), (holder) => {
    if (!told) say(`Waiting for process ${holder}, which is setting up this folder`);
    told = true;
  });
  try {
    return await work();
  } finally {
    release();
  }
}
