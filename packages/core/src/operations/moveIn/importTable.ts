import { identifier, query, sql, sqlStateOf, withSavepoint } from '../../infra/database/index.ts';
import type { Values } from './conventions.ts';
import { findParents } from './findParents.ts';
import { insertRows } from './insertRows.ts';
import { advance, keepRemarks, tableFor, type Ledger } from './ledger.ts';
import { stepOf, type Mapping } from './mapping.ts';
import type { OldFolder } from './oldFolder.ts';
import { Row, Skip, type Fields, type Surroundings } from './Row.ts';
import { valuesOf, type Source } from './source.ts';

const ROWS_AT_A_TIME = 1000;

export interface Move {
  source: Source;
  ledger: Ledger;
  folder: OldFolder;
  mappings: Mapping[];
  onProgress(table: string, done: number, total: number): void;
}

type Batch = Omit<Surroundings, 'parents'> & Move & { mapping: Mapping; ourColumns: string[] };

/** Goes on from where the ledger stands, one transaction for each batch. */
export async function importTable(move: Move, mapping: Mapping): Promise<void> {
  const { source, ledger } = move;
  const [name, table] = [stepOf(mapping), tableFor(source, mapping)];
  let step = ledger.steps[name] ?? { rows: 0 };
  if (!table || step.isDone) return;
  const batch: Batch = {
    ...move,
    mapping,
    conventions: source.conventions,
    soleCompanyId: await soleCompanyOf(move),
    idRanges: ledger.idRanges,
    columnsRead: new Set(step.columnsRead),
    ourColumns: await columnsOf(mapping.into),
  };

  for await (const rows of source.read(table, ROWS_AT_A_TIME, step.place, mapping.joins)) {
    const values = rows.map(valuesOf);
    const next = { rows: step.rows + rows.length, place: rows.at(-1)?.place };
    await advance(ledger, name, async () => {
      await bringCarefully(batch, values);
      return { ...next, columnsRead: [...batch.columnsRead] };
    });
    step = next;
    if (!mapping.pass) move.onProgress(table.name, step.rows, table.rows ?? 0);
  }
  // The tables that follow look this one up.
  if (mapping.into && step.rows > 0) await query(sql`ANALYZE ${identifier(mapping.into)}`);
  await advance(ledger, name, async () => ({ rows: 0, ...ledger.steps[name], isDone: true }));
}

/** A value that PostgreSQL refuses costs its own row, and not the batch. */
async function bringCarefully(batch: Batch, values: Values[]): Promise<void> {
  const [first] = values;
  const isDivisible = values.length > 1;
  try {
    if (!(isDivisible && batch.mapping.isOneByOne)) return await withSavepoint(() => bring(batch, values));
  } catch (error) {
    if (!/^(22|23|54)/.test(sqlStateOf(error) ?? '')) throw error;
    if (first && !isDivisible) {
      const row = new Row(first, { ...batch, parents: new Map() });
      row.skip(`PostgreSQL refuses it: ${(error as Error).message.replace(/"[^"]*"$/, '…')}`);
      return keepRemarks(batch.ledger, stepOf(batch.mapping), [row]);
    }
  }
  const middle = Math.ceil(values.length / 2);
  for (const half of [values.slice(0, middle), values.slice(middle)]) await bringCarefully(batch, half);
}

async function bring(batch: Batch, values: Values[]): Promise<void> {
  const { mapping, ledger, folder } = batch;
  const around = { ...batch, parents: await findParents(batch, mapping, values) };
  const rows = values.map((one) => new Row(one, around));
  for (const row of rows) {
    try {
      const id = idFor(batch, row);
      const fields = await mapping.convert(row);
      if (fields) row.fields = { id, ...commonFields(batch, row), ...fields };
      if (mapping.key) delete row.fields?.id;
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      row.skip(error.message);
    }
  }
  await folder.store(rows.flatMap((row) => (row.fields ? row.files : [])));
  await insertRows(mapping, rows);
  await mapping.afterInsert?.(rows.filter(({ fate }) => fate?.outcome !== 'skipped'));
  await keepRemarks(ledger, stepOf(mapping), rows);
}

function idFor({ ledger, mapping }: Batch, row: Row): number | undefined {
  const range = ledger.idRanges[stepOf(mapping)];
  if (!range) return undefined;
  const id = Number(row.value('id'));
  if (id > range.highest) throw new Skip('it was added after the import began');
  if (id < 1) throw new Skip('its id is below 1');
  return range.offset + id;
}

const commonFields = ({ ourColumns }: Batch, row: Row): Fields => ({
  ...(ourColumns.includes('company_id') && { company_id: row.companyId }),
  ...(ourColumns.includes('created_at') && { created_at: row.createdAt }),
  ...(ourColumns.includes('updated_at') && { updated_at: row.updatedAt }),
});

async function columnsOf(table?: string): Promise<string[]> {
  const columns = await query<{ name: string }>(
    sql`SELECT attname AS name FROM pg_attribute WHERE attrelid = ${table}::regclass`,
  );
  return columns.map(({ name }) => name);
}

async function soleCompanyOf({ ledger, source }: Move): Promise<number | undefined> {
  const { offset = 0, highest = 0 } = ledger.idRanges[source.conventions.companies] ?? {};
  const [only, second] = await query<{ id: number }>(
    sql`SELECT id FROM companies WHERE id > ${offset} AND id <= ${offset + highest} LIMIT 2`,
  );
  return second ? undefined : only?.id;
}
