import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { afterAll, inject } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';

/** The built command, as the image runs it. */
export function balcao(settings, args: string[], input?: Buffer) {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  const options = { env: { PATH, NODE_COMPILE_CACHE, ...settings }, encoding: 'buffer', maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    const command = [join(root, 'apps/api/dist/cli.mjs'), ...args];
    execFile(process.execPath, command, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, output: String(stdout) + String(stderr) }),
    ).stdin.end(input);
  });
}

export async function ask(url: string, statement: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement, values).finally(() => client.end())).rows;
}

/** Goes when the test file ends. */
export const scratch = mkdtempSync(join(tmpdir(), 'balcao-test-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** An empty database, whose owner is no superuser. */
export async function newDatabase() {
  const { serverUrl } = inject('services');
  const name = `test_${randomBytes(8).toString('hex')}`;
  await ask(serverUrl, `CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
  await ask(serverUrl, `CREATE DATABASE ${name} OWNER ${name}`);
  return Object.assign(new URL(name, serverUrl), { username: name, password: name }).href;
}

/** These settings, with an empty database and data folder. */
export const newInstall = async (settings) => ({
  ...settings,
  DATABASE_URL: await newDatabase(),
  DATA_DIR: mkdtempSync(join(scratch, 'data-')),
});

/** A digest of each table's rows. */
export async function contentsOf(url: string) {
  const tables = await ask(url, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const digests = tables.map(
    ({ tablename }) =>
      `SELECT '${tablename}' AS name, md5(string_agg(row::text, '' ORDER BY row::text)) FROM "${tablename}" AS row`,
  );
  const rows = tables.length > 0 ? await ask(url, digests.join(' UNION ALL ')) : [];
  return Object.fromEntries(rows.map(({ name, md5 }) => [name, md5]));
}
