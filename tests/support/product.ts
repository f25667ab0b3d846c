import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startApi } from '@balcao/api';
import { config, jobsOfKind, openCore, query, signal, sql } from '@balcao/core';
import { startSandbox } from '@balcao/sandbox';
import { startWorker } from '@balcao/worker';
import { afterAll } from 'vitest';
import { startServices } from './services.ts';

/**
 * The whole product in this process, on a database, a Redis and a fake WhatsApp of the test file's own.
 * Call it once, at the top of the file: `const product = await startProduct()`.
 * With `fill`, it starts on what that puts in an empty database and data folder.
 */
export async function startProduct({ settings = {}, withWorker = true, onEnd = afterAll, fill } = {}) {
  const [services, dataDir] = await Promise.all([
    startServices({ isMigrated: !fill }),
    mkdtemp(join(tmpdir(), 'balcao-test-')),
  ]);
  await fill?.(services.databaseUrl, dataDir);
  const sandbox = await startSandbox({ databaseUrl: services.databaseUrl, dataDir: fill && dataDir });
  const environment = {
    PORT: '0',
    HOST: '127.0.0.1',
    DATA_DIR: dataDir,
    DATABASE_URL: services.databaseUrl,
    REDIS_URL: services.redisUrl,
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
    BOT_QUIET_MS: '300',
    PASSWORD_COST: '4',
    ...sandbox.settings,
    ...settings,
  };
  let ahead = 0;
  const now = () => new Date(Date.now() + ahead);
  const core = await openCore(environment, now);
  const api = restartable(startApi);
  const worker = restartable(startWorker);
  const { port } = await api.start();
  // A restarted API comes back at the same address.
  config().PORT = port;
  if (withWorker) await worker.start();

  onEnd(async () => {
    await Promise.all([api.stop(), worker.stop()]);
    await core.stop();
    await sandbox.close();
    await Promise.all([services.stop(), rm(dataDir, { recursive: true })]);
  });

  /** Recurring jobs go back with the clock, or they would sleep until it caught up with them. */
  async function putAhead(milliseconds: number) {
    const back = ahead - milliseconds;
    ahead = milliseconds;
    const names = jobsOfKind('recurring').map(({ name }) => name);
    if (back > 0)
      await query(
        sql`UPDATE jobs SET due_at = due_at - ${back}::float8 * interval '1 millisecond' WHERE name = ANY(${names})`,
      );
  }

  return {
    url: `http://127.0.0.1:${port}`,
    phoneUrl: sandbox.url,
    whatsapp: sandbox.whatsapp,
    fakes: sandbox.fakes,
    ai: sandbox.ai,
    identity: sandbox.identity,
    integrations: sandbox.integrations,
    mail: sandbox.mail,
    payments: sandbox.payments,
    redis: services.redis,
    environment,
    api,
    worker,
    /** Business time. It runs on from wherever it is put. */
    clock: {
      now,
      advance(milliseconds: number) {
        ahead += milliseconds;
        // The worker would find what has fallen due by itself, but a second later.
        signal('jobsDue', {});
      },
      set: (instant: string) => void putAhead(Date.parse(instant) - Date.now()),
      reset: () => void putAhead(0),
    },
  };
}

export type Product = Awaited<ReturnType<typeof startProduct>>;

function restartable<Part extends { stop(): Promise<void> }>(start: () => Promise<Part>) {
  let running: Part | undefined;
  return {
    start: async () => (running ??= await start()),
    async stop() {
      await running?.stop();
      running = undefined;
    },
  };
}
