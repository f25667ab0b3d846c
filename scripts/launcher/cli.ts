// Runs the product's command line against the install that `npm start` runs.
import path from 'node:path';
import { root } from '../system/paths.mjs';
import { Refusal, reportFailure } from '../system/report.mjs';
import { run } from '../toolchain/run.mjs';
import { runningServices } from './runningServices.ts';
import { readSettings } from './settings.ts';

try {
  const args = process.argv.slice(2);
  const settings = readSettings('start');
  const env = { ...runningServices(settings.dataDir), ...settings.env };
  const isOnlyAsking = args.length === 0 || args.some((arg) => /^(help|--help|-h|--version|-V)$/.test(arg));
  if (!isOnlyAsking && !(env.DATABASE_URL && env.REDIS_URL))
    throw new Refusal(`Balcão is not running on ${settings.dataDir}. Start it with \`npm start\` first.`);
  process.exitCode = await run(process.execPath, [path.join(root, 'apps/api/dist/cli.mjs'), ...args], {
    env,
  });
} catch (error) {
  reportFailure(error);
}
