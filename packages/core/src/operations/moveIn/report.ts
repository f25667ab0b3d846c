import { query, sql } from '../../infra/database/index.ts';
import type { Remark } from './Cells.ts';
import type { SourceTable } from './conventions.ts';
import { tableFor, type Ledger } from './ledger.ts';
import { stepOf, type Mapping } from './mapping.ts';
import type { Source } from './source.ts';

const EXAMPLES = 3;
const REMARKS_AT_A_TIME = 5000;

export interface TableAccount {
  table: string;
  /** The sum of the four that follow. */
  rows: number;
  brought: number;
  merged: number;
  skipped: number;
  /** Not reached yet, or added to the source since its table was read. */
  unread: number;
  remarks: (Remark & { count: number; examples: string[] })[];
  columnsLeft: string[];
}

export interface MoveInReport {
  tables: TableAccount[];
  /** Those whose rows are part of another's. */
  joinedTables: { table: string; rows: number | null; readWith: string }[];
  skippedTables: { table: string; rows: number | null; reason: string }[];
}

export async function reportOn(source: Source, ledger: Ledger, mappings: Mapping[]): Promise<MoveInReport> {
  const remarks = await query<TableAccount['remarks'][number] & { sourceTable: string }>(sql`
    SELECT source_table, outcome, reason, count(*), to_json(array_agg(source_id ORDER BY id) FILTER (WHERE turn <= ${EXAMPLES})) AS examples
    FROM (SELECT *, row_number() OVER (PARTITION BY source_table, outcome, reason ORDER BY id) AS turn
      FROM move_in_remarks WHERE move_in_id = ${ledger.id}) AS remarks
    GROUP BY 1, 2, 3 ORDER BY outcome DESC, count DESC`);

  const accounts = new Map<SourceTable, TableAccount>();
  for (const mapping of mappings.filter(({ pass }) => !pass)) {
    const table = tableFor(source, mapping);
    if (!table) continue;
    const names = mappings.filter((one) => one.table === mapping.table).map(stepOf);
    const own = remarks.filter(({ sourceTable }) => sourceTable === mapping.table);
    const total = (kind: Remark['outcome']) =>
      own.reduce((sum, { outcome, count }) => sum + (outcome === kind ? count : 0), 0);
    const [merged, skipped, handled] = [
      total('merged'),
      total('skipped'),
      ledger.steps[mapping.table]?.rows ?? 0,
    ];
    const read = [
      'id',
      ...Object.values(source.conventions.columns),
      ...(mapping.alsoReads?.columns ?? []),
      ...names.flatMap((name) => ledger.steps[name]?.columnsRead ?? []),
    ];
    const rows = Math.max(table.rows ?? 0, handled);
    accounts.set(table, {
      table: table.name,
      rows,
      brought: handled - merged - skipped,
      merged,
      skipped,
      unread: rows - handled,
      remarks: remarks.filter(
        ({ sourceTable, outcome }) =>
          sourceTable === mapping.table || (names.includes(sourceTable) && outcome === 'changed'),
      ),
      columnsLeft: handled > skipped ? table.columns.filter((column) => !read.includes(column)) : [],
    });
  }
  const others = source.tables.filter((table) => !accounts.has(table));
  const readerOf = ({ name }: SourceTable) =>
    mappings.find((mapping) => mapping.alsoReads?.tables?.includes(name) && tableFor(source, mapping));
  return {
    tables: [...accounts.values()],
    joinedTables: others.flatMap((table) => {
      const reader = readerOf(table);
      return reader ? { table: table.name, rows: table.rows, readWith: reader.table } : [];
    }),
    skippedTables: others
      .filter((table) => !readerOf(table))
      .map((table) => ({ table: table.name, rows: table.rows, reason: whySkipped(source, table, mappings) })),
  };
}

function whySkipped(source: Source, table: SourceTable, mappings: Mapping[]): string {
  const mapping = mappings.find(
    ({ table: name, alsoCalled = [] }) => source.find(name, ...alsoCalled) === table,
  );
  const lacking = mapping?.needs.filter((column) => !table.columns.includes(column));
  if (lacking) return `it lacks ${lacking.join(', ')}`;
  return table.rows === null ? 'this role may not read it' : 'Balcão has no place for it';
}

/** Every row that did not come as it was, a page at a time, with titles first. */
export async function* listRemarks({ id }: Ledger): AsyncGenerator<string[][]> {
  yield [['table', 'id', 'outcome', 'reason']];
  for (let after = 0; ;) {
    const page = await query<{ id: number; cells: string[] }>(sql`
      SELECT id, json_build_array(split_part(source_table, ' ', 1), source_id, outcome, reason) AS cells FROM move_in_remarks
      WHERE move_in_id = ${id} AND id > ${after} AND (outcome = 'changed' OR source_table NOT LIKE '% %')
      ORDER BY id LIMIT ${REMARKS_AT_A_TIME}`);
    const last = page.at(-1);
    if (!last) return;
    yield page.map(({ cells }) => cells);
    after = last.id;
  }
}
