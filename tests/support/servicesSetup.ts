// Vitest's global setup: one PostgreSQL server for the whole run.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { config, connectDatabase, database, migrate, readConfig } from '@balcao/core';
import pg from 'pg';
import type { TestProject } from 'vitest/node';
import { foldersIn, stopOrphans, sweepIfKilled } from '../../scripts/processes/orphans.ts';
import * as inContainers from './servicesInContainers.ts';
import * as inProcesses from './servicesInProcesses.ts';

declare module 'vitest' {
  interface ProvidedContext {
    services: { serverUrl: string; runFolder: string; useContainers: boolean };
  }
}

const settings = ['fsync=off', 'synchronous_commit=off', 'full_page_writes=off', 'max_connections=300'];

/** Copying a database is far quicker than migrating one. */
async function createTemplate(serverUrl: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query('CREATE DATABASE migrated').finally(() => client.end());
  config.fill(readConfig({ DATABASE_URL: new URL('migrated', serverUrl).href, REDIS_URL: 'redis://unused' }));
  connectDatabase([]);
  await migrate().finally(() => database().close());
}

export default async function setup(project: TestProject) {
  const runFolder = fs.mkdtempSync(path.join(os.tmpdir(), 'balcao-test-'));
  const callOffSweep = sweepIfKilled(runFolder, { remove: true });
  const useContainers = process.env.TEST_SERVICES !== 'processes' && (await inContainers.engineAnswers());
  const startPostgres = useContainers ? inContainers.startPostgres : inProcesses.startPostgres;
  const server = await startPostgres(settings, runFolder);
  await createTemplate(server.url);
  project.provide('services', { serverUrl: server.url, runFolder, useContainers });

  return async () => {
    await server.stop();
    await stopOrphans(foldersIn(runFolder).marks);
    fs.rmSync(runFolder, { recursive: true, force: true });
    callOffSweep();
  };
}
