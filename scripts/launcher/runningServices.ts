import fs from 'node:fs';
import path from 'node:path';
import { foldersIn } from '../processes/orphans.ts';
import { liveMarks } from '../system/marks.mjs';
import { runFolderOf } from './dataDir.ts';
import type { Environment } from './settings.ts';

const fileIn = (dataDir: string) => path.join(runFolderOf(dataDir), 'services.json');

/** The bundled services take new ports at each start, so the command line reads them here. */
export function noteServices(dataDir: string, { DATABASE_URL, REDIS_URL }: Environment): () => Promise<void> {
  fs.writeFileSync(fileIn(dataDir), JSON.stringify({ DATABASE_URL, REDIS_URL }), { mode: 0o600 });
  return () => fs.promises.rm(fileIn(dataDir), { force: true });
}

/** A start that was killed leaves its note behind, but not its lock. */
export function runningServices(dataDir: string): Environment {
  const isRunning =
    fs.existsSync(fileIn(dataDir)) && liveMarks(foldersIn(runFolderOf(dataDir)).lock).length > 0;
  return isRunning ? (JSON.parse(fs.readFileSync(fileIn(dataDir), 'utf8')) as Environment) : {};
}
