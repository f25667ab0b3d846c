import { foldersIn } from '../processes/orphans.ts';
import { reportFailure, say } from '../system/report.mjs';
import { onStopRequest } from '../system/stopRequest.mjs';
import { interrupt } from '../toolchain/run.mjs';
import { checkPorts } from './addresses.ts';
import { claimDataDir, markKind, refuseOtherKind, runFolderOf } from './dataDir.ts';
import { startOwnServices } from './ownServices.ts';
import { startReal } from './real.ts';
import { noteServices } from './runningServices.ts';
import { startSandboxed } from './sandboxed.ts';
import { readSettings, type Mode } from './settings.ts';
import { createSupervisor } from './supervisor.ts';

/** Run last to first when we stop. */
const cleanUps: (() => Promise<unknown>)[] = [];

async function launch(mode: Mode, fail: (reason: unknown) => void) {
  const settings = readSettings(mode);
  // Before the claim, which may wait a minute for the folder.
  refuseOtherKind(settings);
  cleanUps.push(await claimDataDir(settings));
  markKind(settings);
  await checkPorts(settings);

  const marksFolder = foldersIn(runFolderOf(settings.dataDir)).marks;
  const supervisor = createSupervisor(marksFolder, fail);
  cleanUps.push(() => Promise.all([supervisor.stop(), interrupt('SIGTERM')]));
  say('Starting');
  const env = await startOwnServices(settings, supervisor, marksFolder);
  cleanUps.push(noteServices(settings.dataDir, env));
  await (mode === 'start' ? startReal : startSandboxed)({ ...settings, env }, supervisor);
}

const end = Promise.withResolvers<unknown>();
onStopRequest(() => end.resolve(undefined), { withParent: true });
launch(process.argv[2] as Mode, end.reject).catch(end.reject);

await end.promise.then(() => say('Stopping'), reportFailure);
for (const cleanUp of cleanUps.toReversed()) await cleanUp();
process.exit();
