import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, liveMarks } from '../system/marks.mjs';
import { sendSignal, STOP_GRACE_MS, type DaemonPlan } from './daemon.ts';

type Orphan = Partial<DaemonPlan> & { file: string; pid: number };

function readNote(file: string): Partial<DaemonPlan> {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8')) as Partial<DaemonPlan>;
  } catch {
    return {};
  }
}

async function stopOrphan(orphan: Orphan) {
  const deadline = Date.now() + STOP_GRACE_MS;
  if (isAlive(orphan)) sendSignal(orphan.pid, orphan.stopSignal ?? 'SIGTERM');
  while (isAlive(orphan)) {
    if (Date.now() > deadline) sendSignal(-orphan.pid, 'SIGKILL');
    await sleep(25);
  }
  fs.rmSync(orphan.file, { force: true });
}

/** Stops the daemons that are still marked in a folder: the product first, then its services. */
export async function stopOrphans(marksFolder: string) {
  const orphans = liveMarks(marksFolder).map((mark): Orphan => ({ ...readNote(mark.file), ...mark }));
  await Promise.all(orphans.filter(({ isService }) => !isService).map(stopOrphan));
  await Promise.all(orphans.filter(({ isService }) => isService).map(stopOrphan));
}

/**
 * Leaves a shell waiting on a pipe from this process. If this process is killed the pipe closes, and the
 * shell runs sweep.ts. Returns the function that calls it off.
 */
export function sweepIfKilled(runFolder: string, { remove = false } = {}): () => void {
  const sweep = [process.execPath, path.join(import.meta.dirname, 'sweep.ts'), runFolder];
  const shell = spawn('/bin/sh', ['-c', 'read -r _; exec "$@"', 'sh', ...sweep, remove ? 'remove' : 'keep'], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  return () => void shell.kill('SIGKILL');
}

export const foldersIn = (runFolder: string) => ({
  lock: path.join(runFolder, 'lock'),
  marks: path.join(runFolder, 'daemons'),
});
