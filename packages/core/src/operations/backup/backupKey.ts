import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { isAbsence } from '../../infra/files/index.ts';
import { config } from '../../infra/runtime/index.ts';

// Backups are encrypted for the public half of an age key, its recipient. The key itself stays on the server
// only until the operator has shown that they hold a copy.

const KEY = 'backup-key';
const RECIPIENT = 'backup-recipient';

const pathOf = (name: string) => join(config().DATA_DIR, name);

const read = (name: string): Promise<string | undefined> =>
  readFile(pathOf(name), 'utf8').then(
    (text) => text.trim(),
    (error: unknown) => {
      if (!isAbsence(error)) throw error;
      return undefined;
    },
  );

async function write(name: string, text: string, flag: 'w' | 'wx'): Promise<void> {
  await mkdir(config().DATA_DIR, { recursive: true, mode: 0o700 });
  await writeFile(pathOf(name), `${text}\n`, { flag, mode: 0o600, flush: true });
}

/** The key in a text, such as a file of age's or whatever was pasted. */
export const findKey = (text: string): string | undefined => /AGE-SECRET-KEY-[A-Z\d-]+/.exec(text)?.[0];

/** Of the key that the operator keeps. */
export const keptRecipient = async (): Promise<string | undefined> =>
  config().BACKUP_RECIPIENT ?? read(RECIPIENT);

export const readUnkeptKey = (): Promise<string | undefined> => read(KEY);

/** The key that waits to be kept. It is never replaced, since backups may have been made with it. */
export async function offerKey(): Promise<string> {
  const waiting = await readUnkeptKey();
  if (waiting) return waiting;
  const key = await generateX25519Identity();
  await write(KEY, key, 'wx');
  return key;
}

export async function chooseRecipient(): Promise<{ recipient: string; isKept: boolean }> {
  const kept = await keptRecipient();
  return { recipient: kept ?? (await recipientOf(await offerKey())), isKept: kept !== undefined };
}

/** Encrypts for a key that the operator holds from now on, and takes it off the server. */
export async function keepKey(key: string): Promise<void> {
  await write(`${RECIPIENT}.new`, await recipientOf(key), 'w');
  await rename(pathOf(`${RECIPIENT}.new`), pathOf(RECIPIENT));
  if ((await readUnkeptKey()) === key) await rm(pathOf(KEY));
}

export const recipientOf = (key: string): Promise<string> =>
  identityToRecipient(key).catch(() => {
    // The library's own words would repeat the key.
    throw new Error('That key is mistyped or incomplete.');
  });
