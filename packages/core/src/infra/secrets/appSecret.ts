import { randomBytes } from 'node:crypto';
import { link, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { query, queryOne, sql } from '../database/index.ts';
import { config, ConfigurationError, now } from '../runtime/index.ts';
import { appSecret, digest } from './cipher.ts';

const secretFile = () => join(config().DATA_DIR, 'app-secret');
const readSecret = async () => (await readFile(secretFile(), 'utf8')).trim();
const ourCheck = () => digest('installation', 'check');

const wrongSecret = () =>
  new ConfigurationError(
    `APP_SECRET is not the one that this database was set up with. Set it, or put the original back in ${secretFile()}.`,
  );

/** Takes the secret from the environment or the data folder, and refuses one that is not the database's. */
export async function loadAppSecret(): Promise<void> {
  appSecret.fill(config().APP_SECRET ?? (await readSecret().catch(createSecret)));
  await query(sql`INSERT INTO installation (secret_check) VALUES (${ourCheck()}) ON CONFLICT DO NOTHING`);
  const { secretCheck } = await queryOne<{ secretCheck: string }>(sql`SELECT secret_check FROM installation`);
  if (secretCheck !== ourCheck()) throw wrongSecret();
}

/** The same for a command that must create nothing, given what the database holds. */
export async function adoptAppSecret(secretCheck?: string): Promise<string> {
  const secret = config().APP_SECRET ?? (await readSecret().catch(() => ''));
  if (secret) appSecret.fill(secret);
  if (!secret || secretCheck !== ourCheck()) throw wrongSecret();
  return secret;
}

/** The one before is kept beside it, since it may open some other database. */
export async function replaceAppSecret(secret: string): Promise<void> {
  const former = await readSecret().catch(() => '');
  if (former === secret) return;
  if (former) await link(secretFile(), `${secretFile()}.until-${now().getTime()}`);
  await rename(await writeDraft(secret), secretFile());
}

async function createSecret(): Promise<string> {
  const draft = await writeDraft(randomBytes(32).toString('base64url'));
  // A link never replaces a file, so of two processes starting together both read the winner's whole secret.
  await link(draft, secretFile()).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
  await rm(draft);
  return readSecret();
}

async function writeDraft(secret: string): Promise<string> {
  await mkdir(config().DATA_DIR, { recursive: true, mode: 0o700 });
  const draft = `${secretFile()}.${randomBytes(6).toString('hex')}`;
  await writeFile(draft, `${secret}\n`, { mode: 0o600, flush: true });
  return draft;
}
