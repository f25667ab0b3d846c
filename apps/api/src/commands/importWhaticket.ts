import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { SECOND } from '@balcao/core';
import { moveIn, type EarlierRun, type MoveInReport, type TableAccount } from '@balcao/core/operations';
import { Command, Option } from 'commander';
import { counted, withCore } from './running.ts';

const NAME_WIDTH = 31;
const FIGURES = ['rows', 'brought', 'merged', 'skipped', 'unread'] as const;

interface Options {
  database: string;
  public?: string;
  withoutFiles?: boolean;
  dryRun?: boolean;
  report?: string;
  ratingScale?: string;
}

const figure = (count: number) => count.toLocaleString('en');
const line = (name: string, cells: readonly string[]) =>
  name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(11)).join('');

/** A line when a table begins and ends, and every few seconds in between. */
function progressPrinter() {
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

function printReport({ tables, skippedTables }: MoveInReport): void {
  const skipped = skippedTables.map(
    ({ table, rows, reason }) =>
      `Skipped the table ${table}${rows === null ? '' : ` (${counted(rows, 'row')})`}: ${reason}`,
  );
  // Some of it is the source's own text, which must not drive the terminal.
  for (const text of ['', line('Table', FIGURES), ...tables.flatMap(linesOf), '', ...skipped, ''])
    console.log(text.replace(/\p{Cc}/gu, '�'));
}

function verdictOn(earlier: EarlierRun, isDryRun: boolean): string {
  if (earlier === 'finished') return 'This database was imported before. Nothing has changed.';
  if (isDryRun && earlier === 'interrupted')
    return 'This is how far an import has come. Without --dry-run, it goes on.';
  if (isDryRun) return 'This was a dry run. Nothing has changed.';
  return 'Imported. Scan a new QR code for each number. Schedules and campaigns that were still to go are paused.';
}

async function run({
  database,
  public: publicFolder,
  withoutFiles,
  dryRun = false,
  report,
  ratingScale,
}: Options) {
  if (!/^postgres(ql)?:\/\/[^/]/.test(database))
    throw new Error(
      '--database must be a PostgreSQL address, such as postgres://user:password@host:5432/whaticket',
    );
  if (!publicFolder && !withoutFiles)
    throw new Error(
      "Give the old install's public folder with --public, or leave media behind with --without-files.",
    );
  const remarks = report === undefined ? undefined : createWriteStream(report);
  if (remarks) await once(remarks, 'open');

  const { earlier, ...account } = await moveIn({
    databaseUrl: database,
    publicFolder,
    isDryRun: dryRun,
    ratingScale: ratingScale === undefined ? undefined : Number(ratingScale),
    remarks,
    onProgress: progressPrinter(),
  });
  printReport(account);
  console.log(verdictOn(earlier, dryRun));
}

export const importWhaticket = new Command('import-whaticket')
  .description('bring in an install of Whaticket or one of its forks, or go on where that was cut off')
  .addOption(
    new Option('--database <url>', 'its PostgreSQL database, which is only read')
      .env('WHATICKET_DATABASE_URL')
      .makeOptionMandatory(),
  )
  .option('--public <folder>', 'its public folder, which is only read')
  .addOption(new Option('--without-files', 'leave media and attachments behind').conflicts('public'))
  .addOption(
    new Option('--rating-scale <best>', 'the best score that its customers could give').choices([
      '3',
      '4',
      '5',
      '10',
    ]),
  )
  .option('--dry-run', 'report what would happen, and change nothing')
  .option('--report <file>', 'list, as CSV, every row that is changed, merged or skipped')
  .action(withCore(run));
