// After a build: node tests/upgrades/waitingWork/record.ts [built checkout of a release] [data folder to keep]
// Leaves every kind of work waiting in that release's demo, stops it, and keeps it under releases/.
import fs from 'node:fs';
import os from 'node:os';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { runFolderOf } from '../../../scripts/launcher/dataDir.ts';
import { runningServices } from '../../../scripts/launcher/runningServices.ts';
import { startDaemon } from '../../../scripts/processes/daemon.ts';
import { foldersIn } from '../../../scripts/processes/orphans.ts';
import { preparePostgres } from '../../../scripts/services/postgres.ts';
import { root } from '../../../scripts/system/paths.mjs';
import { runDemo } from '../../rig/withDemo.ts';
import { releaseHolds } from './holds.ts';
import { leaveWork } from './leaveWork.ts';
import { saveSnapshot, snapshotOf } from './snapshot.ts';

const [checkout = root, kept] = process.argv.slice(2).map((path) => resolve(path));
const { version } = JSON.parse(fs.readFileSync(join(checkout, 'package.json'), 'utf8'));
const file = snapshotOf(version);
if (fs.existsSync(file)) throw new Error(`${version} has been recorded, and a release is never changed.`);

async function withDatabase(url: string, work) {
  const database = new pg.Pool({ connectionString: url });
  return work(database).finally(() => database.end());
}

const dataDir = kept ?? fs.mkdtempSync(join(os.tmpdir(), 'balcao-demo-'));
try {
  const facts = await runDemo({ dataDir, checkout }, (demo) =>
    withDatabase(runningServices(dataDir).DATABASE_URL, (database) => leaveWork(demo, database)),
  );

  const marksFolder = foldersIn(runFolderOf(dataDir)).marks;
  const { url, plan } = await preparePostgres({ folder: join(dataDir, 'postgres'), marksFolder });
  const postgres = startDaemon(plan, marksFolder);
  await postgres.ready();
  await withDatabase(url, async (database) => {
    await releaseHolds(database);
    await saveSnapshot(file, database, dataDir, { ...facts, stoppedAt: new Date() });
  }).finally(() => postgres.stop());
} finally {
  if (!kept) fs.rmSync(dataDir, { recursive: true });
}
