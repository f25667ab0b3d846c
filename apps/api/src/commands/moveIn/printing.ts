import { SECOND } from '@balcao/core';
import type { MoveInReport, TableAccount } from '@balcao/core/operations';
import { counted } from '../running.ts';

const NAME_WIDTH = 31;
const FIGURES = ['rows', 'brought', 'merged', 'skipped', 'unread'] as const;

const figure = (count: number) => count.toLocaleString('en');
const line = (name: string, cells: readonly string[]) =>
  name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(11)).join('');

/** A line when a table begins and ends, and every few seconds in between. */
export function progressPrinter() {
  let last = { table: '', at: 0 };
  return (table: string, done: number, total: number) => {
    if (table === last.table && done < total && performance.now() - last.at < 5 * SECOND) return;
    last = { table, at: performance.now() };
    console.error(`${table}: ${figure(done)} of ${figure(total)}`);
  };
}

const linesOf = (account: TableAccount): string[] => [
  line(
    account.table,
    FIGURES.map((name) => figure(account[name])),
  ),
  ...account.remarks.map(
    ({ count, outcome, reason, examples }) =>
      `    ${figure(count)} ${outcome}: ${reason} (${examples.join(', ')}${count > examples.length ? ', …' : ''})`,
  ),
  ...(account.columnsLeft.length > 0 ? [`    columns left behind: ${account.columnsLeft.join(', ')}`] : []),
];

export function printReport({ tables, joinedTables, skippedTables }: MoveInReport): void {
  const joined = joinedTables.map(
    ({ table, rows, readWith }) => `Read the table ${table} (${counted(rows ?? 0, 'row')}) with ${readWith}`,
  );
  const skipped = skippedTables.map(
    ({ table, rows, reason }) =>
      `Skipped the table ${table}${rows === null ? '' : ` (${counted(rows, 'row')})`}: ${reason}`,
  );
  // Some of it is the source's own text, which must not drive the terminal.
  for (const text of ['', line('Table', FIGURES), ...tables.flatMap(linesOf), '', ...joined, ...skipped, ''])
    console.log(text.replace(/\p{Cc}/gu, '�'));
}
