import fs from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { root } from '../system/paths.mjs';
import { Refusal } from '../system/report.mjs';

const defaultDataDirs = { start: '.data', demo: '.data-demo', dev: '.data-dev' };

export type Mode = keyof typeof defaultDataDirs;
export type Environment = Record<string, string | undefined>;

export interface Settings {
  mode: Mode;
  port: number;
  dataDir: string;
  env: Environment;
}

/** In `.env` these describe the real installation, which the demo must not fill with its public accounts. */
const realInstallation =
  /^(DATA_DIR|DATABASE_URL|REDIS_URL|APP_SECRET|PUBLIC_URL|TRUST_PROXY|(ADMIN|S3)_.*)$/;

export const without = (env: Environment, names: RegExp): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));

const withValues = (env: Environment) => Object.fromEntries(Object.entries(env).filter(([, value]) => value));

export function readSettings(mode: Mode, shell: Environment = process.env, folder = root): Settings {
  const file = path.join(folder, '.env');
  const saved = fs.existsSync(file) ? parseEnv(fs.readFileSync(file, 'utf8')) : {};
  const env = {
    ...withValues(mode === 'start' ? saved : without(saved, realInstallation)),
    ...withValues(shell),
  };

  const { PORT = '3000', DATA_DIR = defaultDataDirs[mode] } = env;
  const port = Number(PORT);
  const highest = mode === 'start' ? 65535 : 65534;
  if (!/^\d+$/.test(PORT) || port < 1 || port > highest) {
    throw new Refusal(`PORT must be a number from 1 to ${highest}, not "${PORT}".`);
  }
  const dataDir = path.resolve(folder, DATA_DIR);
  const host = mode === 'start' ? env.HOST : '127.0.0.1';
  return { mode, port, dataDir, env: { ...env, PORT, HOST: host, DATA_DIR: dataDir } };
}
