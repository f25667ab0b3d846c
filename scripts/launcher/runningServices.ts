import fs from 'node:fs';
import path from 'node:path';
import { runFolderOf } from './dataDir.ts';
import type { Environment } from './settings.ts';

const fileIn = (dataDir: string) => path.join(runFolderOf(dataDir), 'services.json');

/** The bundled services take new ports at each start, so the command line reads them here. */
export function noteServices(dataDir: string, { DATABASE_URL, REDIS_URL }: Environment): () => Promise<void> {
  fs.writeFileSync(fileIn(dataDir), JSON.stringify({ DATABASE_URL, REDIS_URL }), { mode: 0o600 });
  return () => fs.promises.rm(fileIn(dataDir), { force: true });
}

export const runningServices = (dataDir: string): Environment =>
  fs.existsSync(fileIn(dataDir)) ? (JSON.parse(fs.readFileSync(fileIn(dataDir), 'utf8')) as Environment) : {};
