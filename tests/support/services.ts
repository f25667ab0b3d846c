import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { inject } from 'vitest';
import * as inContainers from './servicesInContainers.ts';
import * as inProcesses from './servicesInProcesses.ts';

async function administer(serverUrl: string, statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A database and a Redis for the calling test file alone. Redis comes back empty after a stop. */
export async function startServices({ isMigrated = false } = {}) {
  const { serverUrl, runFolder, useContainers } = inject('services');
  const database = `test_${randomBytes(8).toString('hex')}`;
  const createRedis = useContainers ? inContainers.createRedis : inProcesses.createRedis;
  const { url: redisUrl, ...redis } = await createRedis(runFolder);
  await Promise.all([
    administer(serverUrl, `CREATE DATABASE ${database} TEMPLATE ${isMigrated ? 'migrated' : 'DEFAULT'}`),
    redis.start(),
  ]);

  return {
    databaseUrl: new URL(database, serverUrl).href,
    redisUrl,
    redis,
    stop: async () => {
      await Promise.all([
        administer(serverUrl, `DROP DATABASE IF EXISTS ${database} WITH (FORCE)`),
        redis.stop(),
      ]);
    },
  };
}
