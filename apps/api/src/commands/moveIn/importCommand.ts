import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { moveIn, type EarlierRun, type OldSystem } from '@balcao/core/operations';
import { Command, Option } from 'commander';
import { printReport, progressPrinter } from './printing.ts';

export interface ImportOptions {
  database: string;
  withoutFiles?: boolean;
  dryRun?: boolean;
  report?: string;
}

/** With the options that every import has. The folder's option is named as the system names the folder. */
export const importCommand = ({ name, folder }: OldSystem): Command =>
  new Command(`import-${name.toLowerCase()}`)
    .addOption(
      new Option('--database <url>', 'its PostgreSQL database, which is only read')
        .env(`${name.toUpperCase()}_DATABASE_URL`)
        .makeOptionMandatory(),
    )
    .option(`--${folder.name} <folder>`, `its ${folder.name} folder, which is only read`)
    .addOption(new Option('--without-files', 'leave media and attachments behind').conflicts(folder.name))
    .option('--dry-run', 'report what would happen, and change nothing')
    .option('--report <file>', 'list, as CSV, every row that is changed, merged or skipped');

function verdictOn(earlier: EarlierRun, isDryRun: boolean, nextSteps: string): string {
  if (earlier === 'finished') return 'This database was imported before. Nothing has changed.';
  if (isDryRun && earlier === 'interrupted')
    return 'This is how far an import has come. Without --dry-run, it goes on.';
  return isDryRun ? 'This was a dry run. Nothing has changed.' : `Imported. ${nextSteps}`;
}

export async function runImport(
  system: OldSystem,
  { database, folder, withoutFiles, dryRun = false, report }: ImportOptions & { folder?: string },
  nextSteps: string,
): Promise<void> {
  if (!/^postgres(ql)?:\/\/[^/]/.test(database))
    throw new Error(
      `--database must be a PostgreSQL address, such as postgres://user:password@host:5432/${system.name.toLowerCase()}`,
    );
  const { name } = system.folder;
  if (!folder && !withoutFiles)
    throw new Error(
      `Give the old install's ${name} folder with --${name}, or leave media behind with --without-files.`,
    );
  const remarks = report === undefined ? undefined : createWriteStream(report);
  if (remarks) await once(remarks, 'open');

  const { earlier, ...account } = await moveIn(system, {
    databaseUrl: database,
    folder,
    isDryRun: dryRun,
    remarks,
    onProgress: progressPrinter(),
  });
  printReport(account);
  console.log(verdictOn(earlier, dryRun, nextSteps));
}
