import { once } from 'node:events';
import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { config, now } from '@balcao/core';
import {
  backUp,
  chooseRecipient,
  findKey,
  isEncrypted,
  keepKey,
  keptRecipient,
  readUnkeptKey,
  restore as restoreFrom,
} from '@balcao/core/operations';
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

async function backUpTo(file: string, recipient: string | undefined) {
  if (existsSync(file)) throw new Error(`${file} already exists. Give the name of a new file.`);
  const draft = `${file}.${process.pid}.unfinished`;
  const summary = await backUp(await openDraft(draft), recipient);
  await rename(draft, file);
  return summary;
}

async function takeBackup(given: string | undefined, { unencrypted = false }): Promise<void> {
  const time = now()
    .toISOString()
    .replace(/:|\.\d+/g, '');
  const file = given ?? `balcao-${time}.tar.gz${unencrypted ? '' : '.age'}`;
  const { recipient, isKept = true } = unencrypted ? {} : await chooseRecipient();
  const isPiped = file === STANDARD_STREAM;
  const { rows, files, missing } = await (isPiped
    ? backUp(process.stdout, recipient)
    : backUpTo(file, recipient));
  const say = isPiped ? console.error : console.log;
  say(
    `Backed up ${counted(rows, 'row')} and ${counted(files, 'file')}${isPiped ? '' : ` to ${resolve(file)}`}`,
  );

  // Whatever schedules backups must hear of these. Most files missing is more likely the wrong store than a loss.
  if (!isKept || missing.length > files) process.exitCode = 1;
  if (!isKept)
    console.error(
      'The backup is encrypted, and its only key would be lost with this server. Run `balcao backup-key` to keep it.',
    );
  if (missing.length > 0) {
    const named = missing.slice(0, MISSING_NAMED).join(', ');
    console.error(
      `The file store lacks ${counted(missing.length, 'file')}, and so does the backup: ${named}`,
    );
  }
}

export const backup = new Command('backup')
  .description('write the database, the files and the secret to one encrypted file, while Balcão runs')
  .argument('[file]', 'a new file, or - for standard output (default: balcao-<time>.tar.gz.age)')
  .option('--unencrypted', 'write a plain .tar.gz, for a tool that encrypts it itself')
  .action(withSettings(takeBackup));

/** A backup is read twice, first to know that it is whole. */
async function keepInput(): Promise<string> {
  await mkdir(config().DATA_DIR, { recursive: true, mode: 0o700 });
  const file = join(config().DATA_DIR, `restoring-${now().getTime()}.tar.gz`);
  await pipeline(process.stdin, await openDraft(file));
  return file;
}

async function readGivenKey(keyFile: string | undefined): Promise<string | undefined> {
  const text = keyFile
    ? await readFile(keyFile, 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
        // Not its name, which may be the key itself.
        throw new Error(`Cannot read the file given with --key (${code}).`);
      })
    : process.env.BACKUP_KEY;
  return findKey(text ?? '');
}

export const restore = new Command('restore')
  .description('fill an empty, stopped install from a backup')
  .argument('<file>', 'a backup, or - for standard input')
  .option('--key <file>', "a file with the backup's key. Or put the key itself in BACKUP_KEY")
  .action(
    withSettings(async (file: string, options: { key?: string }) => {
      const key = await readGivenKey(options.key);
      const path = file === STANDARD_STREAM ? await keepInput() : file;
      const { rows, files, createdAt, foreignTables } = await restoreFrom({
        path,
        key: key ?? (await readUnkeptKey()),
      });
      // Whoever gave the key has kept it, so this install's backups go on with it.
      if (key && (await isEncrypted(path)) && !(await keptRecipient())) await keepKey(key);
      console.log(
        `Restored ${counted(rows, 'row')} and ${counted(files, 'file')}, as they were at ${createdAt}.`,
      );
      for (const name of foreignTables) console.log(`Left out the table ${name}, which is not Balcão's.`);
      console.log("What was waiting to leave is held, until each company's admin releases or discards it.");
      console.log('Make sure that the old install is stopped, and start this one.');
    }),
  );
