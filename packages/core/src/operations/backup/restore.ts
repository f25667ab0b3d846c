import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { VERSION } from '@balcao/contracts';
import pg from 'pg';
import copy, { type CopyStreamQuery } from 'pg-copy-streams';
import { migrations } from '../../infra/database/index.ts';
import { probeFileStore } from '../../infra/files/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { replaceAppSecret } from '../../infra/secrets/index.ts';
import { holdsAfterRestore } from '../heldWork/index.ts';
import { inspectArchive, newerVersion, readArchive, type BackupFile, type Manifest } from './archive.ts';
import { fileWriter } from './fileWriter.ts';
import { listObjects, listTables, loosenSchema, withColumns } from './schema.ts';
import { connectDirectly, rowsOf } from './session.ts';

export interface RestoreSummary {
  createdAt: string;
  rows: number;
  files: number;
  /** Tables that somebody had added to the old database. */
  foreignTables: string[];
}

/** Builds the schema as the backup knew it, fills it, and migrates it to this version: all in one transaction. */
export async function restore(file: BackupFile): Promise<RestoreSummary> {
  const client = await connectDirectly();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('balcao.migrations'))`);
    await assertEmptyAndStopped(client);
    const manifest = await inspectArchive(file);
    assertFits(manifest);
    await clearSchema(client);
    await probeFileStore();

    const known = Object.keys(migrations);
    const earlier = known.filter((name) => manifest.migrations.includes(name));
    await applyMigrations(client, earlier);
    const counts = await load(client, file, manifest);
    await applyMigrations(
      client,
      known.filter((name) => !earlier.includes(name)),
    );
    for (const { name } of await listTables(client))
      await client.query(`ANALYZE ${pg.escapeIdentifier(name)}`);
    for (const statement of holdsAfterRestore()) {
      const values: unknown[] = [];
      await client.query(statement.render(values), values);
    }
    // Before the commit: were it cut off in between, the restore could simply be run again.
    if (!config().APP_SECRET) await replaceAppSecret(manifest.appSecret);
    await client.query('COMMIT');
    return { createdAt: manifest.createdAt, ...counts };
  } finally {
    await client.end();
  }
}

async function assertEmptyAndStopped(client: pg.Client): Promise<void> {
  const isSetUp = (await listTables(client)).some(({ name }) => name === 'installation');
  if (isSetUp && (await rowsOf(client, 'SELECT FROM companies LIMIT 1')).length > 0)
    throw new Error('This install is not empty: it already has a company. Restore into a new one.');
  // Tools such as psql give their name, and a pooler's spare connections are silent.
  const others = await rowsOf(
    client,
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()
       AND backend_type = 'client backend' AND application_name = '' AND state_change > now() - interval '1 minute'`,
  );
  if (others.length > 0) throw new Error('Balcão is running on this database. Stop it, and restore then.');
}

function assertFits({ version, migrations: applied, appSecret }: Manifest): void {
  const isLater = version.localeCompare(VERSION, 'en', { numeric: true }) > 0;
  if (isLater || applied.some((name) => !(name in migrations))) throw newerVersion(version);
  if ((config().APP_SECRET ?? appSecret) !== appSecret)
    throw new Error("APP_SECRET is set, and is not the backup's. Unset it, and the backup's is used.");
}

/** Removes what a first start made. A rehearsal of the migrations tells that from what is somebody else's. */
async function clearSchema(client: pg.Client): Promise<void> {
  const found = await listObjects(client);
  if (found.length === 0) return;
  for (const { kind, name } of found) await client.query(`DROP ${kind} IF EXISTS ${name} CASCADE`);
  await client.query('SAVEPOINT rehearsal');
  await applyMigrations(client, Object.keys(migrations));
  const ours = new Set((await listObjects(client)).map(({ name }) => name));
  await client.query('ROLLBACK TO rehearsal');
  const foreign = found.find(({ name }) => !ours.has(name));
  if (foreign)
    throw new Error(`This database is not empty: it holds ${foreign.name}. Restore into a new one.`);
}

async function applyMigrations(client: pg.Client, names: string[]): Promise<void> {
  await client.query('CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)');
  for (const name of names) await client.query(migrations[name] ?? '');
  await client.query('INSERT INTO migrations SELECT unnest($1::text[])', [names]);
}

async function load(client: pg.Client, file: BackupFile, { tables: saved, sequences }: Manifest) {
  const built = new Set((await listTables(client)).map(({ name }) => name));
  const tables = saved.filter(({ name }) => built.has(name));
  const tighten = await loosenSchema(client);
  // A migration may have made rows, which the backup holds too.
  await client.query(`TRUNCATE ${tables.map(({ name }) => pg.escapeIdentifier(name)).join()}`);
  const counts = { rows: 0, files: 0 };
  const writer = fileWriter();
  let filling: { name: string; rows: CopyStreamQuery; done: Promise<void> } | undefined;
  async function endTable() {
    if (!filling) return;
    filling.rows.end();
    await filling.done;
    counts.rows += filling.rows.rowCount;
    filling = undefined;
  }

  for await (const entry of readArchive(file)) {
    const { name: path, bytes } = entry;
    const [folder, name] = path.split('/');
    const table = folder === 'tables' ? tables.find((one) => one.name === name) : undefined;
    if (table?.name !== filling?.name) await endTable();
    if (folder === 'files') {
      await writer.write(path.slice('files/'.length), entry);
      counts.files++;
      continue;
    }
    if (table && !filling) {
      const rows = client.query(copy.from(`COPY ${withColumns(table)} FROM STDIN`));
      filling = { name: table.name, rows, done: finished(rows) };
      filling.done.catch(() => {});
    }
    for await (const chunk of bytes) {
      if (filling?.rows.errored) throw filling.rows.errored;
      if (filling && !filling.rows.write(chunk)) await once(filling.rows, 'drain');
    }
  }
  await endTable();
  await writer.flush();

  for (const { name, value } of sequences)
    await client.query('SELECT setval(to_regclass(quote_ident($1)), $2)', [name, value]);
  await tighten();
  return { ...counts, foreignTables: saved.map(({ name }) => name).filter((name) => !built.has(name)) };
}
