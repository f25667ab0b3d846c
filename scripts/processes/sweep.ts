// Stops what a killed launcher or test run left behind. See `sweepIfKilled`.
import fs from 'node:fs';
import { takeLock } from '../system/lock.mjs';
import { foldersIn, stopOrphans } from './orphans.ts';

const [runFolder, fate] = process.argv.slice(2);

if (runFolder && fs.existsSync(runFolder)) {
  const { lock, marks } = foldersIn(runFolder);
  // The killed holder may take a moment to go. One that stays is a new start, which sweeps for itself.
  let tries = 0;
  const release = await takeLock(lock, () => ++tries > 3 && process.exit());
  await stopOrphans(marks);
  release();
  if (fate === 'remove') fs.rmSync(runFolder, { recursive: true, force: true });
}
