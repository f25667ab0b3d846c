import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { startDaemon, type DaemonPlan } from '../processes/daemon.ts';
import { Refusal } from '../system/report.mjs';
import { postgresOfVersion, programs } from '../toolchain/programs.mjs';
import { provide } from '../toolchain/provide.mjs';
import { freePort } from './ports.ts';
import { accountFor, type PostgresAccount } from './postgresAccount.ts';

const NAME = 'balcao';

/** PostgreSQL's defaults suit spinning disks and long reports. docker-compose.yml sets the same. */
const TUNING = ['shared_buffers=512MB', 'work_mem=16MB', 'random_page_cost=1.1', 'jit=off'];

interface Place {
  folder: string;
  marksFolder: string;
  /** Server settings, as `name=value`. */
  settings?: string[];
}

async function runStep(plan: DaemonPlan, marksFolder: string) {
  const output: string[] = [];
  const ending = await startDaemon(plan, marksFolder, (line) => output.push(line)).ended;
  if (ending !== 0) throw new Refusal(`The database could not be created:\n${output.join('\n')}`);
}

/** Made under another name and then renamed, so that an interrupted first start leaves no half cluster. */
async function createCluster(postgres: string, account: PostgresAccount, place: Place) {
  const { folder, marksFolder, settings = [] } = place;
  const passwordFile = path.join(folder, 'password');
  const { uid, gid } = fs.statSync(folder);
  fs.writeFileSync(passwordFile, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
  if (process.getuid?.() === 0) fs.chownSync(passwordFile, uid, gid);
  fs.rmSync(path.join(folder, 'unfinished'), { recursive: true, force: true });

  const target = ['-D', `${account.folder}/unfinished`];
  const initdb = account.plan(path.join(path.dirname(postgres), 'initdb'), [
    ...target,
    '--encoding=UTF8',
    '--locale=C.UTF-8',
    `--username=${NAME}`,
    '--auth=scram-sha-256',
    `--pwfile=${account.folder}/password`,
    ...(settings.includes('fsync=off') ? ['--no-sync'] : []),
  ]);
  await runStep({ name: 'initdb', ...initdb }, marksFolder);
  const single = account.plan(postgres, ['--single', ...target, '-c', 'exit_on_error=on', 'postgres']);
  await runStep({ name: 'initdb', ...single, input: `CREATE DATABASE ${NAME}\n` }, marksFolder);
  fs.renameSync(path.join(folder, 'unfinished'), path.join(folder, 'cluster'));
}

/** A PostgreSQL on loopback with its files in `folder`, which is filled on first use. */
export async function preparePostgres(place: Place): Promise<{ url: string; plan: DaemonPlan }> {
  const { folder, settings = [] } = place;
  const versionFile = path.join(folder, 'cluster', 'PG_VERSION');
  const major = fs.existsSync(versionFile) ? Number(fs.readFileSync(versionFile, 'utf8')) : undefined;
  const postgres = fs.realpathSync(await provide(major ? postgresOfVersion(major) : programs.postgres));

  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const account = accountFor(postgres, folder);
  if (!major) await createCluster(postgres, account, place);
  // The caller has stopped any earlier server, and PostgreSQL would believe a process id that was reused.
  fs.rmSync(path.join(folder, 'cluster', 'postmaster.pid'), { force: true });

  const port = await freePort();
  const password = fs.readFileSync(path.join(folder, 'password'), 'utf8');
  const network = ['listen_addresses=127.0.0.1', `port=${port}`, 'unix_socket_directories='];
  const flags = [...network, 'lc_messages=C', ...TUNING, ...settings].flatMap((setting) => ['-c', setting]);
  return {
    url: `postgres://${NAME}:${password}@127.0.0.1:${port}/${NAME}`,
    plan: {
      name: 'postgres',
      ...account.plan(postgres, ['-D', `${account.folder}/cluster`, ...flags]),
      readyLine: /database system is ready to accept connections/,
      stopSignal: 'SIGINT',
      isService: true,
    },
  };
}
