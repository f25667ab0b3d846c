import type { Writable } from 'node:stream';
import { VERSION } from '@balcao/contracts';
import pg from 'pg';
import copy from 'pg-copy-streams';
import { fileStore, isAbsence, KEEP_FILES_LOCK, keyOf, type Located } from '../../infra/files/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { adoptAppSecret } from '../../infra/secrets/index.ts';
import { entryOf, FORMAT, MANIFEST, writeArchive, type Entry, type Manifest } from './archive.ts';
import { listSequences, listTables, withColumns } from './schema.ts';
import { connectDirectly, rowsOf } from './session.ts';

/** tar wants each entry's size first, so a table goes in parts that fit in memory. */
const PART_BYTES = 8 * 2 ** 20;

export interface BackupSummary {
  rows: number;
  files: number;
  /** Files that the database names and the store lacks. */
  missing: string[];
}

/** Writes the install as it is at one instant, while it runs. It migrates nothing, so it can precede an upgrade. */
export async function backUp(output: Writable, recipient: string | undefined): Promise<BackupSummary> {
  const client = await connectDirectly();
  try {
    await client.query(`SELECT pg_advisory_lock_shared(${KEEP_FILES_LOCK})`);
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const manifest = await describe(client);
    const summary: BackupSummary = { rows: 0, files: 0, missing: [] };
    async function* entries() {
      yield entryOf(MANIFEST, Buffer.from(JSON.stringify(manifest)));
      for (const table of manifest.tables) yield* partsOf(client, table, summary);
      yield* storedFiles(client, summary);
    }
    await writeArchive(entries(), output, recipient);
    return summary;
  } finally {
    await client.end();
  }
}

async function describe(client: pg.Client): Promise<Manifest> {
  const tables = await listTables(client);
  if (!tables.some(({ name }) => name === 'installation'))
    throw new Error('There is nothing to back up: Balcão has never run on this database.');
  // Keeps a migration waiting, and nothing else.
  await client.query(
    `LOCK ${tables.map(({ name }) => pg.escapeIdentifier(name)).join()} IN ACCESS SHARE MODE`,
  );
  const [row] = await rowsOf<{ check: string }>(client, 'SELECT secret_check AS check FROM installation');
  return {
    format: FORMAT,
    version: VERSION,
    createdAt: now().toISOString(),
    migrations: (await rowsOf<{ name: string }>(client, 'SELECT name FROM migrations')).map(
      ({ name }) => name,
    ),
    appSecret: await adoptAppSecret(row?.check),
    tables,
    sequences: await listSequences(client),
  };
}

async function* partsOf(client: pg.Client, table: Manifest['tables'][number], summary: BackupSummary) {
  const rows = client.query(copy.to(`COPY ${withColumns(table)} TO STDOUT`));
  const chunks: Buffer[] = [];
  let [size, count] = [0, 0];
  function part(): Entry {
    size = 0;
    return entryOf(`tables/${table.name}/${++count}`, Buffer.concat(chunks.splice(0)));
  }
  for await (const chunk of rows as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= PART_BYTES) yield part();
  }
  if (size > 0) yield part();
  summary.rows += rows.rowCount;
}

async function* storedFiles(client: pg.Client, summary: BackupSummary): AsyncGenerator<Entry> {
  await client.query('DECLARE stored CURSOR FOR SELECT company_id AS "companyId", path, size FROM files');
  for (;;) {
    const files = await rowsOf<Located & { size: number }>(client, 'FETCH 1000 FROM stored');
    if (files.length === 0) return;
    for (const file of files) {
      const key = keyOf(file);
      // One that is still arriving has no size yet, and no record that refers to it.
      const entry = file.size === 0 ? entryOf(`files/${key}`, Buffer.alloc(0)) : await openStored(key);
      if (!entry) summary.missing.push(key);
      else {
        summary.files++;
        yield entry;
      }
    }
  }
}

async function openStored(key: string): Promise<Entry | undefined> {
  try {
    // Read first: only then does S3 tell a missing bucket from a missing file.
    const bytes = await fileStore().read(key);
    return { name: `files/${key}`, size: await fileStore().sizeOf(key), bytes };
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}
