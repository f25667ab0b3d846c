// Runs the product's command line against the install of `npm start`, whether that is running or not.
import path from 'node:path';
import { foldersIn } from '../processes/orphans.ts';
import { root } from '../system/paths.mjs';
import { Refusal, reportFailure } from '../system/report.mjs';
import { onStopRequest } from '../system/stopRequest.mjs';
import { interrupt, run } from '../toolchain/run.mjs';
import { claimDataDir, runFolderOf } from './dataDir.ts';
import { startOwnServices } from './ownServices.ts';
import { runningServices } from './runningServices.ts';
import { readSettings, type Environment, type Settings } from './settings.ts';
import { createSupervisor } from './supervisor.ts';

/** Run last to first when the command has ended. */
const cleanUps: (() => Promise<unknown>)[] = [];

/** Starts the bundled services for as long as the command takes. */
async function borrowServices(settings: Settings, fail: (reason: unknown) => void): Promise<Environment> {
  cleanUps.push(await claimDataDir(settings));
  const marksFolder = foldersIn(runFolderOf(settings.dataDir)).marks;
  const supervisor = createSupervisor(marksFolder, fail);
  cleanUps.push(() => supervisor.stop());
  return startOwnServices(settings, supervisor, marksFolder);
}

async function runCommand(args: string[], fail: (reason: unknown) => void): Promise<number> {
  if (args[0] === 'backup' && args.includes('-'))
    throw new Refusal("In a checkout, npm and the build write to standard output too. Give a file's name.");
  const settings = readSettings('start');
  const known = { ...runningServices(settings.dataDir), ...settings.env };
  const isOnlyAsking = args.length === 0 || args.some((arg) => /^(help|--help|-h|--version|-V)$/.test(arg));
  const isReady = isOnlyAsking || (known.DATABASE_URL && known.REDIS_URL);
  return run(process.execPath, [path.join(root, 'apps/api/dist/cli.mjs'), ...args], {
    env: isReady ? known : await borrowServices(settings, fail),
    // Where npm was typed, which is what a file's name is relative to.
    cwd: process.env.INIT_CWD ?? process.cwd(),
    stdio: 'inherit',
  });
}

const end = Promise.withResolvers<number>();
onStopRequest((signal) => void interrupt(signal).then(end.resolve), { withParent: true });
runCommand(process.argv.slice(2), end.reject).then(end.resolve, end.reject);

await end.promise.then((code) => (process.exitCode = code), reportFailure);
for (const cleanUp of cleanUps.toReversed()) await cleanUp();
process.exit();
