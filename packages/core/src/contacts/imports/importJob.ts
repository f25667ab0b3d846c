import { setImmediate } from 'node:timers/promises';
import type { RefusedRow } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import {
  forChange,
  identifier,
  query,
  runsOf,
  sql,
  storable,
  transaction,
  type FieldsOf,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { discardFile, readFile, StoredFile } from '../../infra/files/index.ts';
import { defineJob, type ExternalJob } from '../../infra/jobs/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { readSpreadsheet, type SheetRow } from '../../infra/spreadsheets/index.ts';
import { readFields } from '../fields/index.ts';
import { meaningsOf, sampleOf } from './columnMeanings.ts';
import { Import } from './Import.ts';
import { entryReaders, type Entry } from './readEntries.ts';

/** Few enough that a customer's message never waits long for a contact that a batch has locked. */
const BATCH = 1000;
/** A batch of wide rows is saved in parts, or it would hold up the worker's messages. */
const PART_LENGTH = 512 * BATCH;
const ROWS_AT_A_TIME = 20;
/** PostgreSQL keeps the plans that it made for a small table, and scans it row by row, until it counts again. */
const RECOUNT_AT = [2 * BATCH, 20 * BATCH];
/** Counting a table of more rows takes seconds, and changes no plan. */
const SMALL_TABLE = 100_000;

async function recount(tables: string[]): Promise<void> {
  const small = await query<{ name: string }>(
    sql`SELECT relname AS name FROM pg_class WHERE oid = ANY(${tables}::regclass[]) AND reltuples < ${SMALL_TABLE}`,
  );
  for (const { name } of small) await query(sql`ANALYZE (SKIP_LOCKED) ${identifier(name)}`);
}

export type NumberedEntry = Entry & { row: number };

interface Saved {
  added: number;
  updated: number;
  refusals?: RefusedRow[];
}

/** Where an import's entries go: the company's contacts, or one list. */
export interface ImportDestination<Target> {
  /** Runs in the transaction that records the progress, so each entry is saved once. */
  save(actor: Actor, entries: NumberedEntry[], run: Import, target: Target): Promise<Saved>;
  /** The tables that `save` fills. */
  tables: string[];
  finished?(actor: Actor, done: Import, target: Target): void;
}

export type ImportJob<Target> = ExternalJob<{ importId: number; target: Target }>;

/** The sheets that are to be imported, each with the function that reads its rows. */
async function openFile(actor: Actor, run: Import, file: StoredFile, signal: AbortSignal) {
  const { encoding, columns } = run.choices;
  const { botLanguage, defaultCountryCode } = await readSettings(actor);
  const { sheets } = await readSpreadsheet(await readFile(file), signal, { encoding, language: botLanguage });
  const layouts = sheets.map((sheet, place) => {
    const sample = sampleOf(sheet);
    const meanings = columns?.[place] ?? meaningsOf(sheet, sample);
    return { ...sheet, place, sample, meanings, isSkipped: !meanings.some(({ as }) => as === 'number') };
  });
  const wanted = layouts.filter(({ isSkipped }) => !isSkipped);
  if (wanted.length === 0) throw new AppError('ERR_SHEET_HAS_NO_HEADER');
  await run.update({
    sheets: storable(layouts.map(({ name, titles, isSkipped }) => ({ name, titles, isSkipped }))),
  });
  const readers = entryReaders(wanted, await readFields(actor), defaultCountryCode);
  return wanted.map((sheet, at) => ({ ...sheet, read: readers[at] as (typeof readers)[number] }));
}

async function* batchesOf(sheets: Awaited<ReturnType<typeof openFile>>) {
  for (const { lines, place, read } of sheets)
    for (const part of runsOf(lines, ({ length }) => Math.max(length, PART_LENGTH / BATCH), PART_LENGTH)) {
      const rows = part.map((line) => JSON.parse(line) as SheetRow);
      const entries = [];
      for (const row of rows)
        if (entries.push({ ...read(row), row: row[0] }) % ROWS_AT_A_TIME === 0) await setImmediate();
      yield { sheet: place, rows, entries };
    }
}

/** The next item is made while PostgreSQL saves this one. */
async function* prefetched<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  for (let next = await items.next(); !next.done;) {
    const coming = items.next();
    coming.catch(() => undefined);
    yield next.value;
    next = await coming;
  }
}

/** The one importer. Nothing is saved until the whole file has been read. */
export const importJob = <Target>(name: string, destination: ImportDestination<Target>): ImportJob<Target> =>
  defineJob<{ importId: number; target: Target }>({
    kind: 'external',
    name,
    // So that one company's imports never keep another's waiting.
    atOnce: 2,
    perCompany: 1,
    tries: 5,
    giveUp: (_actor, { importId }) => end(importId, { status: 'failed', failure: { code: 'ERR_INTERNAL' } }),

    async run(actor, { importId, target }, signal) {
      const run = await Import.findByPk(importId);
      const file = run?.fileId && (await StoredFile.findByPk(run.fileId));
      if (!run || !file) return;
      const sheets = await openFile(actor, run, file, signal).catch((error: unknown) => {
        if (!(error instanceof AppError)) throw error;
        return end(importId, { status: 'failed', failure: { code: error.code, values: error.values } });
      });
      if (!sheets) return;

      const total = sheets.reduce((sum, { lines }) => sum + lines.length, 0);
      let handled = 0;
      for await (const batch of prefetched(batchesOf(sheets))) {
        signal.throwIfAborted();
        await saveBatch(importId, { ...batch, start: handled, total }, (...given) =>
          destination.save(actor, ...given, target),
        );
        const before = handled;
        handled += batch.rows.length;
        if (RECOUNT_AT.some((mark) => before < mark && mark <= handled)) await recount(destination.tables);
      }
      await end(importId, { status: 'done', total }, (done) => destination.finished?.(actor, done, target));
    },
  });

interface Batch {
  start: number;
  total: number;
  sheet: number;
  rows: SheetRow[];
  entries: (NumberedEntry | RefusedRow)[];
}

/** Does nothing if an earlier run, or a rival one, has saved these rows. */
const saveBatch = (
  id: number,
  { start, total, sheet, rows, entries }: Batch,
  save: (entries: NumberedEntry[], run: Import) => Promise<Saved>,
) =>
  transaction(async () => {
    const run = await Import.findByPk(id, forChange);
    if (run?.status !== 'running' || run.handled !== start) return;
    const {
      added,
      updated,
      refusals = [],
    } = await save(
      entries.filter((item) => 'number' in item),
      run,
    );
    refusals.push(...entries.filter((item) => 'cause' in item));
    const cellsOf = new Map(rows);
    const refused = storable(refusals.map((refusal) => ({ ...refusal, cells: cellsOf.get(refusal.row) })));
    await query(sql`
      INSERT INTO import_refusals (company_id, import_id, sheet, row_number, cause, value, cells)
      SELECT ${run.companyId}, ${id}, ${sheet}, "row", cause, value, cells
      FROM json_to_recordset(${JSON.stringify(refused)}) AS refusals ("row" integer, cause text, value text, cells jsonb)`);
    await recordProgress(run, {
      total,
      handled: start + entries.length,
      added: run.added + added,
      updated: run.updated + updated,
      unchanged: run.unchanged + entries.length - refusals.length - added - updated,
      refused: run.refused + refusals.length,
    });
  });

async function end(id: number, outcome: FieldsOf<Import>, then?: (done: Import) => void): Promise<void> {
  const file = await transaction(async () => {
    const run = await Import.findByPk(id, forChange);
    if (!run?.fileId) return null;
    const { fileId } = run;
    await recordProgress(run, { ...outcome, fileId: null });
    then?.(run);
    return StoredFile.findByPk(fileId);
  });
  if (file) await discardFile(file);
}

export async function recordProgress(run: Import, changes: FieldsOf<Import>): Promise<void> {
  const { companyId, userId } = await run.update(changes);
  publish(
    'import',
    { companyId, rooms: userId ? [room.user(userId)] : [] },
    { action: 'update', import: run },
  );
}
