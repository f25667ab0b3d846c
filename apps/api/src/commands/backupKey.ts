import { createInterface } from 'node:readline';
import { config } from '@balcao/core';
import { findKey, keepKey, keptRecipient, offerKey, readUnkeptKey } from '@balcao/core/operations';
import { Command } from 'commander';
import { withSettings } from './running.ts';

async function offer(isNew: boolean): Promise<void> {
  const recipient = await keptRecipient();
  if (recipient && !isNew && !(await readUnkeptKey()))
    return console.log(
      `Backups are encrypted for ${recipient}. Its key is not on this server. --new makes another.`,
    );
  console.log(`This key opens the backups, and nothing else does:\n\n${await offerKey()}\n`);
  console.log('1. Keep it away from this server and from the backups, as in a password manager.');
  console.log('2. Run `balcao backup-key --confirm`, and paste it from there.');
}

async function confirm(): Promise<void> {
  if (process.stdin.isTTY) console.log('Paste the key from where you keep it, and press Enter:');
  let key: string | undefined;
  const lines = createInterface({ input: process.stdin });
  for await (const line of lines) if ((key = findKey(line)) || process.stdin.isTTY) break;
  lines.close();
  if (!key) throw new Error('That is no key: one starts with AGE-SECRET-KEY-.');
  await keepKey(key);
  console.log('Backups are encrypted for this key from now on. It is not on this server, so do not lose it.');
  if (await readUnkeptKey())
    console.log('Earlier backups may need the key that `balcao backup-key` shows, which is another.');
}

export const backupKey = new Command('backup-key')
  .description('show the key that opens the backups, for you to keep')
  .option('--confirm', 'read the key back from where you keep it, and take it off this server')
  .option('--new', 'make another key. Earlier backups still need the former one')
  .action(
    withSettings(async (options: { confirm?: boolean; new?: boolean }) => {
      if (config().BACKUP_RECIPIENT && (options.confirm || options.new))
        throw new Error('BACKUP_RECIPIENT chooses the key. Unset it first.');
      await (options.confirm ? confirm() : offer(Boolean(options.new)));
    }),
  );
