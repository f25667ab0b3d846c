import { AppError } from '../errors/index.ts';
import { config, DAY, fromNow, now } from '../runtime/index.ts';
import { digest, isSameSecret } from '../secrets/index.ts';
import { StoredFile } from './StoredFile.ts';

const signatureOf = (path: string, expires: number) => digest('file link', `${path} ${expires}`);

/** Turns a file's address into one that opens for a day with no sign-in. */
export function signedPathTo(address: string): string {
  const path = address.split('/').at(-1) ?? '';
  const expires = fromNow(DAY).getTime();
  return `/api/shared/${path}?expires=${expires}&signature=${signatureOf(path, expires)}`;
}

/** The same with the install's address, for a system that we call. */
export const signedLinkTo = (address: string): string =>
  (config().PUBLIC_URL?.replace(/\/+$/, '') ?? '') + signedPathTo(address);

export async function findSignedFile(
  path: string,
  { expires, signature }: { expires: number; signature: string },
): Promise<StoredFile> {
  if (!isSameSecret(signature, signatureOf(path, expires)) || expires < now().getTime())
    throw new AppError('ERR_LINK_EXPIRED');
  const file = await StoredFile.findOne({ where: { path } });
  if (!file) throw new AppError('ERR_NO_FILE_FOUND');
  return file;
}
