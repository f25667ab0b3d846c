import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Decrypter, Encrypter } from 'age-encryption';
import { recipientOf } from './backupKey.ts';

type Bytes = AsyncIterable<Uint8Array>;

const AGE_MARK = 'age-encryption.org/';

/** The backup is whole as far as is known, and the key is what is wrong. */
export class KeyError extends Error {}

/** With no recipient, the bytes pass as they are. */
export async function* encrypt(bytes: Bytes, recipient: string | undefined): Bytes {
  if (!recipient) return yield* bytes;
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  yield* await encrypter.encrypt(ReadableStream.from(bytes));
}

export async function isEncrypted(file: string): Promise<boolean> {
  return (await buffer(createReadStream(file, { end: AGE_MARK.length - 1 }))).toString() === AGE_MARK;
}

/** A file that is not encrypted is read as it is. */
export async function* readDecrypted(file: string, key: string | undefined): Bytes {
  if (!(await isEncrypted(file))) return yield* createReadStream(file);
  if (!key) throw new KeyError('The backup is encrypted. Give its key with --key <file>, or in BACKUP_KEY.');
  await recipientOf(key).catch(({ message }: Error) => Promise.reject(new KeyError(message)));
  const decrypter = new Decrypter();
  decrypter.addIdentity(key);
  yield* await decrypter.decrypt(ReadableStream.from(createReadStream(file))).catch((error: Error) => {
    throw /no identity matched/.test(error.message)
      ? new KeyError('The backup was made with another key.')
      : error;
  });
}
