import fs from 'node:fs';
import path from 'node:path';
import { foldersIn, stopOrphans, sweepIfKilled } from '../processes/orphans.ts';
import { takeLock } from '../system/lock.mjs';
import { Refusal, say } from '../system/report.mjs';
import type { Settings } from './settings.ts';

const WAIT_FOR_LAST_START_MS = 60_000;

export const runFolderOf = (dataDir: string) => path.join(dataDir, 'run');

const kindFileOf = ({ dataDir }: Settings) => path.join(dataDir, 'kind');
const kindOf = ({ mode }: Settings) => (mode === 'start' ? 'real' : 'demo');

/**
 * The demo's passwords are public, and its pairings mean nothing to the real WhatsApp.
 * Gives whether the folder is marked already.
 */
export function refuseOtherKind(settings: Settings): boolean {
  const file = kindFileOf(settings);
  const found = fs.existsSync(file) && fs.readFileSync(file, 'utf8');
  if (!found || found === kindOf(settings)) return Boolean(found);
  throw new Refusal(
    `${settings.dataDir} holds ${found} data. Give \`npm run ${settings.mode}\` another DATA_DIR.`,
  );
}

/** For a folder that is claimed. It looks again, since another start may have marked it during the wait. */
export function markKind(settings: Settings) {
  if (!refuseOtherKind(settings)) fs.writeFileSync(kindFileOf(settings), kindOf(settings));
}

/** Makes the data folder ours alone, with nothing left running from before. Returns how to give it up. */
export async function claimDataDir({ dataDir }: Settings): Promise<() => Promise<void>> {
  const { lock, marks } = foldersIn(runFolderOf(dataDir));
  try {
    fs.mkdirSync(lock, { recursive: true, mode: 0o700 });
    fs.accessSync(lock, fs.constants.W_OK);
  } catch (error) {
    throw new Refusal(`DATA_DIR must be a folder that this user can write to. ${String(error)}`);
  }

  const deadline = Date.now() + WAIT_FOR_LAST_START_MS;
  let told = false;
  const release = await takeLock(lock, (holder) => {
    if (!told) say(`Waiting for the last start (process ${holder}) to end`);
    told = true;
    if (Date.now() < deadline) return;
    throw new Refusal(
      `Balcão is already running on ${dataDir} (process ${holder}). Stop it, or choose another DATA_DIR and PORT.`,
    );
  });
  const callOffSweep = sweepIfKilled(runFolderOf(dataDir));
  await stopOrphans(marks);

  return async () => {
    await stopOrphans(marks);
    callOffSweep();
    release();
  };
}
