import { randomBytes } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { query, queryOne, sql } from '../database/index.ts';
import { config, ConfigurationError } from '../runtime/index.ts';
import { appSecret, digest } from './cipher.ts';

/** Takes the secret from the environment or the data folder, and refuses one that is not the database's. */
export async function loadAppSecret(): Promise<void> {
  const file = join(config().DATA_DIR, 'app-secret');
  appSecret.fill(config().APP_SECRET ?? (await readOrCreate(file)));

  const ours = digest('installation', 'check');
  await query(sql`INSERT INTO installation (secret_check) VALUES (${ours}) ON CONFLICT DO NOTHING`);
  const { secretCheck } = await queryOne<{ secretCheck: string }>(sql`SELECT secret_check FROM installation`);
  if (secretCheck !== ours) {
    throw new ConfigurationError(
      `APP_SECRET is not the one that this database was set up with. Set it, or put the original back in ${file}.`,
    );
  }
}

async function readOrCreate(file: string): Promise<string> {
  const read = async () => (await readFile(file, 'utf8')).trim();
  return read().catch(async () => {
    await mkdir(config().DATA_DIR, { recursive: true, mode: 0o700 });
    const draft = `${file}.${randomBytes(6).toString('hex')}`;
    await writeFile(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
    // A link never replaces a file, so of two processes starting together both read the winner's whole secret.
    await link(draft, file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    });
    await rm(draft);
    return read();
  });
}
