import type { RefusedRow } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import {
  forChange,
  identifier,
  query,
  runsOf,
  sql,
  transaction,
  type FieldsOf,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { discardFile, readFile, StoredFile } from '../../infra/files/index.ts';
import { defineJob, type ExternalJob } from '../../infra/jobs/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { readSpreadsheet, type ParsedSheet, type SheetRow } from '../../infra/spreadsheets/index.ts';
import { Import } from './Import.ts';
import { entryReader, type Entry } from './readEntries.ts';

/** Few enough that a customer's message never waits long for a contact that a batch has locked. */
const BATCH = 1000;
/** A batch of wide rows is saved in parts, or it would hold up the worker's messages. */
const PART_LENGTH = 2 ** 19;

/** PostgreSQL keeps the plans that it made for a small table, and scans it row by row, until it counts again. */
const RECOUNT_AT = [BATCH, 20 * BATCH];

async function recount(tables: string[]): Promise<void> {
  for (const table of tables) await query(sql`ANALYZE (SKIP_LOCKED) ${identifier(table)}`);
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
  save(actor: Actor, entries: NumberedEntry[], target: Target): Promise<Saved>;
  /** The tables that `save` fills. */
  tables: string[];
  finished?(actor: Actor, done: Import, target: Target): void;
}

export type ImportJob<Target> = ExternalJob<{ importId: number; target: Target }>;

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
      const { fileId } = (await Import.findByPk(importId)) ?? {};
      const file = fileId && (await StoredFile.findByPk(fileId));
      if (!file) return;
      let sheet: ParsedSheet;
      try {
        sheet = await readSpreadsheet(await readFile(file), signal);
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
        return end(importId, { status: 'failed', failure: { code: error.code, values: error.values } });
      }

      const { titles, lines } = sheet;
      const read = entryReader(titles, (await readSettings(actor)).defaultCountryCode);
      for (let start = 0; start < lines.length; start += BATCH) {
        let handled = start;
        for (const part of runsOf(lines.slice(start, start + BATCH), ({ length }) => length, PART_LENGTH)) {
          signal.throwIfAborted();
          const rows = part.map((line) => JSON.parse(line) as SheetRow);
          const batch = rows.map((row) => ({ ...read(row), row: row[0] }));
          await saveBatch(importId, { start: handled, total: lines.length }, batch, (entries) =>
            destination.save(actor, entries, target),
          );
          handled += part.length;
        }
        if (RECOUNT_AT.includes(start)) await recount(destination.tables);
      }
      await end(importId, { status: 'done', total: lines.length }, (done) =>
        destination.finished?.(actor, done, target),
      );
    },
  });

/** Does nothing if an earlier run, or a rival one, has saved these rows. */
const saveBatch = (
  id: number,
  { start, total }: { start: number; total: number },
  batch: (NumberedEntry | RefusedRow)[],
  save: (entries: NumberedEntry[]) => Promise<Saved>,
) =>
  transaction(async () => {
    const run = await Import.findByPk(id, forChange);
    if (run?.status !== 'running' || run.handled !== start) return;
    const { added, updated, refusals = [] } = await save(batch.filter((item) => 'number' in item));
    refusals.push(...batch.filter((item) => 'cause' in item));
    await query(sql`
      INSERT INTO import_refusals (company_id, import_id, row_number, cause, value)
      SELECT ${run.companyId}, ${id}, "row", cause, value
      FROM json_to_recordset(${JSON.stringify(refusals)}) AS refusals ("row" integer, cause text, value text)`);
    await record(run, {
      total,
      handled: start + batch.length,
      added: run.added + added,
      updated: run.updated + updated,
      unchanged: run.unchanged + batch.length - refusals.length - added - updated,
      refused: run.refused + refusals.length,
    });
  });

async function end(id: number, outcome: FieldsOf<Import>, then?: (done: Import) => void): Promise<void> {
  const file = await transaction(async () => {
    const run = await Import.findByPk(id, forChange);
    if (!run?.fileId) return null;
    const { fileId } = run;
    await record(run, { ...outcome, fileId: null });
    then?.(run);
    return StoredFile.findByPk(fileId);
  });
  if (file) await discardFile(file);
}

async function record(run: Import, changes: FieldsOf<Import>): Promise<void> {
  const { companyId, userId } = await run.update(changes);
  publish(
    'import',
    { companyId, rooms: userId ? [room.user(userId)] : [] },
    { action: 'update', import: run },
  );
}
