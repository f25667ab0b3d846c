import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { openCore } from '@balcao/core';
import { startSandbox } from '@balcao/sandbox';
import { NODE_FLAGS } from '../../scripts/launcher/plans.ts';
import { foldersIn, sweepIfKilled } from '../../scripts/processes/orphans.ts';
import { freePort } from '../../scripts/services/ports.ts';
import { preparePostgres } from '../../scripts/services/postgres.ts';
import { prepareRedis } from '../../scripts/services/redis.ts';
import { root } from '../../scripts/system/paths.mjs';
import { until } from '../support/until.ts';
import { processOf } from './process.ts';
import { request } from './request.ts';

/**
 * The production build as it is deployed: each part a process of its own, on a PostgreSQL that syncs to disk.
 * The sandbox runs in the caller's process, which can also query the database. A `folder` that is given is kept.
 */
export async function startInstall({ folder: kept = '', apis = 1, workers = 1, settings = {} } = {}) {
  const folder = kept || fs.mkdtempSync(path.join(os.tmpdir(), 'balcao-rig-'));
  fs.mkdirSync(folder, { recursive: true });
  const callOffSweep = sweepIfKilled(folder, { remove: !kept });
  const marksFolder = foldersIn(folder).marks;
  const logFile = path.join(folder, 'log');
  fs.writeFileSync(logFile, '');
  const run = (plan) => processOf(plan, marksFolder, logFile);

  const database = await preparePostgres({ folder: path.join(folder, 'postgres'), marksFolder });
  const cache = await prepareRedis(folder);
  const [postgres, redis] = [run(database.plan), run(cache.plan)];
  const [sandbox] = await Promise.all([startSandbox(), postgres.start(), redis.start()]);
  const environment = {
    PATH: process.env.PATH,
    NODE_ENV: 'production',
    HOST: '127.0.0.1',
    DATA_DIR: path.join(folder, 'data'),
    DATABASE_URL: database.url,
    REDIS_URL: cache.url,
    LOG_LEVEL: 'warn',
    PASSWORD_COST: '4',
    ...sandbox.settings,
    ...settings,
  };
  const core = await openCore({ ...environment, LOG_LEVEL: 'silent' });

  const app = (name, label, more = {}) =>
    run({
      name: label,
      command: process.execPath,
      args: [
        ...NODE_FLAGS[name],
        ...(process.env.RIG_NODE_FLAGS?.split(' ') ?? []),
        path.join(root, `apps/${name}/dist/main.mjs`),
      ],
      options: { env: { ...environment, PGAPPNAME: label, ...more } },
    });
  const apiProcesses = [];
  while (apiProcesses.length < apis) {
    const PORT = await freePort();
    const url = `http://127.0.0.1:${PORT}`;
    const isWell = async () => (await request(`${url}/api/health`).catch(() => {}))?.status === 200;
    apiProcesses.push({ ...app('api', `api ${apiProcesses.length + 1}`, { PORT }), url, isWell });
  }
  const workerProcesses = Array.from({ length: workers }, (_, n) => app('worker', `worker ${n + 1}`));
  const apps = [...apiProcesses, ...workerProcesses];
  await Promise.all(apps.map((part) => part.start()));
  await Promise.all(apiProcesses.map(({ isWell }) => until(isWell, { timeout: 120_000, interval: 200 })));

  const others = [];
  return {
    url: apiProcesses[0].url,
    whatsapp: sandbox.whatsapp,
    fakes: sandbox.fakes,
    ai: sandbox.ai,
    payments: sandbox.payments,
    environment,
    logFile,
    apis: apiProcesses,
    workers: workerProcesses,
    postgres,
    redis,
    /** Starts one more program, which stops with the install. */
    async add(plan) {
      others.push(run(plan));
      await others.at(-1).start();
    },
    async stop() {
      await Promise.all([...apps, ...others].map((part) => part.stop()));
      await core.stop();
      await Promise.all([sandbox.close(), postgres.stop(), redis.stop()]);
      if (!kept) fs.rmSync(folder, { recursive: true, force: true });
      callOffSweep();
    },
  };
}
