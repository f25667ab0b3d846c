import { once } from 'node:events';
import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { config, now } from '@balcao/core';
import { backUp, restore as restoreFrom } from '@balcao/core/operations';
import { Command } from 'commander';
import { counted, withSettings } from './running.ts';

const STANDARD_STREAM = '-';
const MISSING_NAMED = 10;

/** A file for its owner alone, which does not outlive the command under this name. */
async function openDraft(path: string) {
  const output = createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true });
  await once(output, 'open').catch(({ message }: Error) => {
    throw new Error(`Cannot write there: ${message}`);
  });
  process.on('exit', () => rmSync(path, { force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  return output;
}

async function backUpTo(file: string) {
  if (existsSync(file)) throw new Error(`${file} already exists. Give the name of a new file.`);
  const draft = `${file}.${process.pid}.unfinished`;
  const summary = await backUp(await openDraft(draft));
  await rename(draft, file);
  return summary;
}

export const backup = new Command('backup')
  .description('write the database, the files and the secret to one file, while Balcão runs')
  .argument('[file]', 'a new .tar.gz, or - for standard output (default: balcao-<time>.tar.gz)')
  .action(
    withSettings(
      async (
        file: string = `balcao-${now()
          .toISOString()
          .replace(/:|\.\d+/g, '')}.tar.gz`,
      ) => {
        const isPiped = file === STANDARD_STREAM;
        const { rows, files, missing } = await (isPiped ? backUp(process.stdout) : backUpTo(file));
        const say = isPiped ? console.error : console.log;
        say(
          `Backed up ${counted(rows, 'row')} and ${counted(files, 'file')}${isPiped ? '' : ` to ${resolve(file)}`}`,
        );
        // More likely the wrong store than a few lost files, so whatever schedules backups must hear of it.
        if (missing.length > files) process.exitCode = 1;
        if (missing.length > 0) {
          const named = missing.slice(0, MISSING_NAMED).join(', ');
          console.error(
            `The file store lacks ${counted(missing.length, 'file')}, and so does the backup: ${named}`,
          );
        }
      },
    ),
  );

/** A backup is read twice, first to know that it is whole. */
async function keepInput(): Promise<string> {
  await mkdir(config().DATA_DIR, { recursive: true, mode: 0o700 });
  const file = join(config().DATA_DIR, `restoring-${now().getTime()}.tar.gz`);
  await pipeline(process.stdin, await openDraft(file));
  return file;
}

export const restore = new Command('restore')
  .description('fill an empty, stopped install from a backup')
  .argument('<file>', 'a backup, or - for standard input')
  .action(
    withSettings(async (file: string) => {
      const { rows, files, createdAt, foreignTables } = await restoreFrom(
        file === STANDARD_STREAM ? await keepInput() : file,
      );
      console.log(
        `Restored ${counted(rows, 'row')} and ${counted(files, 'file')}, as they were at ${createdAt}.`,
      );
      for (const name of foreignTables) console.log(`Left out the table ${name}, which is not Balcão's.`);
      console.log('Make sure that the old install is stopped, and start this one.');
    }),
  );
