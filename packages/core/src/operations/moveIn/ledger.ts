import { identifier, query, queryOne, sql, transaction } from '../../infra/database/index.ts';
import { stepOf, type Mapping } from './mapping.ts';
import type { Row } from './Row.ts';
import type { Source } from './source.ts';

/** A source's id becomes `offset` + id, so references need no table. In an empty table, ids stay as they were. */
interface IdRange {
  offset: number;
  highest: number;
}

export interface Step {
  rows: number;
  place?: string[];
  columnsRead?: string[];
  isDone?: boolean;
}

/** How far one source has come. Each step is saved in the transaction that writes its rows. */
export interface Ledger {
  id: number;
  idRanges: Record<string, IdRange>;
  steps: Record<string, Step>;
}

export const tableFor = (source: Source, { table, alsoCalled = [], needs }: Mapping) => {
  const found = source.find(table, ...alsoCalled);
  return found && needs.every((column) => found.columns.includes(column)) ? found : undefined;
};

export async function findLedger(source: Source): Promise<Ledger | undefined> {
  const [ledger] = await query<Ledger>(
    sql`SELECT * FROM move_ins WHERE source = ${await source.fingerprint()}`,
  );
  return ledger;
}

export async function startLedger(source: Source, mappings: Mapping[]): Promise<Ledger> {
  const idRanges: Ledger['idRanges'] = {};
  for (const mapping of mappings) {
    const table = tableFor(source, mapping);
    if (table?.isNumbered && mapping.into && !mapping.key)
      idRanges[stepOf(mapping)] = await reserveIds(mapping.into, await source.highestId(table));
  }
  return queryOne(sql`
    INSERT INTO move_ins (source, id_ranges) VALUES (${await source.fingerprint()}, ${JSON.stringify(idRanges)}) RETURNING *`);
}

const reserveIds = (into: string, highest: number) =>
  transaction(async (): Promise<IdRange> => {
    await query(sql`LOCK ${identifier(into)} IN SHARE ROW EXCLUSIVE MODE`);
    const sequence = sql`pg_get_serial_sequence(${into}, 'id')`;
    const { offset } = await queryOne<IdRange>(
      sql`SELECT greatest(nextval(${sequence}) - 1, max(id)) AS "offset" FROM ${identifier(into)}`,
    );
    await query(sql`SELECT setval(${sequence}, ${offset + highest + 1}, false)`);
    return { offset, highest };
  });

/** Does some work and notes it, both or neither. */
export async function advance(ledger: Ledger, name: string, work: () => Promise<Step>): Promise<void> {
  const before = JSON.stringify(ledger.steps[name] ?? null);
  ledger.steps[name] = await transaction(async () => {
    // Copying files may take long.
    await query(sql`SET LOCAL idle_in_transaction_session_timeout = 0`);
    const unchanged = await query(sql`
      SELECT id FROM move_ins WHERE id = ${ledger.id} AND coalesce(steps -> ${name}::text, 'null') = ${before}::jsonb
      FOR NO KEY UPDATE`);
    if (unchanged.length === 0) throw new Error('Another import of this database is running.');
    const step = await work();
    await query(
      sql`UPDATE move_ins SET steps = steps || ${JSON.stringify({ [name]: step })} WHERE id = ${ledger.id}`,
    );
    return step;
  });
}

export async function keepRemarks({ id }: Ledger, table: string, rows: Row[]): Promise<void> {
  const remarks = rows.flatMap((row) =>
    (row.fate ? [row.fate] : row.changes).map((remark) => ({ sourceId: row.sourceId, ...remark })),
  );
  if (remarks.length === 0) return;
  await query(sql`
    INSERT INTO move_in_remarks (move_in_id, source_table, source_id, outcome, reason, merged_into)
    SELECT ${id}::bigint, ${table}::text, * FROM json_to_recordset(${JSON.stringify(remarks)})
      AS remark ("sourceId" text, outcome text, reason text, "mergedInto" bigint)`);
}
