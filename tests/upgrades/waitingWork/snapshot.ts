// A stopped install as one file. Restoring a backup would not do, since that holds waiting work on purpose.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { migrations } from '@balcao/core';
import pg from 'pg';

export const snapshotOf = (version: string) =>
  join(import.meta.dirname, '../releases', version, 'waitingWork.json.br');

/** The launcher's own, which name this machine's ports and processes. */
const LEFT_OUT = /^(postgres|redis|run|kind)\b/;

export async function saveSnapshot(file: string, database: pg.Pool, dataDir: string, facts: object) {
  const { rows: tables } = await database.query(`
    SELECT relname AS name, string_agg(quote_ident(attname), ', ') AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
  for (const table of tables)
    table.rows = (await database.query(`SELECT stored::text FROM ${table.name} AS stored`)).rows.map(
      ({ stored }) => stored,
    );
  const { rows: sequences } = await database.query(
    `SELECT sequencename AS name, last_value AS value FROM pg_sequences WHERE last_value IS NOT NULL`,
  );

  // The media host's certificate would expire, and the sandbox makes another.
  const whatsapp = new DatabaseSync(join(dataDir, 'whatsapp.sqlite'));
  whatsapp.exec(`DELETE FROM entries WHERE shelf = 'certificates'; VACUUM`);
  whatsapp.close();
  const files = Object.fromEntries(
    fs
      .readdirSync(dataDir, { recursive: true, encoding: 'utf8' })
      .filter((name) => !LEFT_OUT.test(name) && fs.statSync(join(dataDir, name)).isFile())
      .map((name) => [name, fs.readFileSync(join(dataDir, name), 'latin1')]),
  );
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, brotliCompressSync(JSON.stringify({ facts, tables, sequences, files })));
}

/** Fills an empty database, as a superuser, and an empty folder. Gives the facts that were saved with them. */
export async function loadSnapshot(file: string, databaseUrl: string, dataDir: string) {
  const { facts, tables, sequences, files } = JSON.parse(brotliDecompressSync(fs.readFileSync(file)));
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dataDir, name)), { recursive: true });
    fs.writeFileSync(join(dataDir, name), bytes, 'latin1');
  }

  const applied = tables.find(({ name }) => name === 'migrations').rows;
  const database = new pg.Client(databaseUrl);
  await database.connect();
  try {
    await database.query('CREATE TABLE migrations (name text PRIMARY KEY)');
    for (const [name, statements] of Object.entries<string>(migrations))
      if (applied.includes(`(${name})`)) await database.query(statements);
    // Without triggers and foreign keys, tables load in any order and nothing is derived twice.
    await database.query('SET session_replication_role = replica');
    for (const { name, columns, rows } of tables) {
      await database.query(`DELETE FROM ${name}`);
      await database.query(
        `INSERT INTO ${name} (${columns}) OVERRIDING SYSTEM VALUE SELECT ${columns} FROM unnest($1::${name}[])`,
        [rows],
      );
    }
    for (const { name, value } of sequences) await database.query('SELECT setval($1, $2)', [name, value]);
  } finally {
    await database.end();
  }
  return facts;
}
