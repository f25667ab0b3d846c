import { migrations } from '../../infra/database/index.ts';
import { adoptAppSecret } from '../../infra/secrets/index.ts';
import { connectDirectly } from '../backup/index.ts';
import { failure, fine, warning, type Check } from './finding.ts';

const OLDEST_VERSION = 15;
const NO_SUCH_TABLE = '42P01';

/** Gives no rows before the first start. */
export async function ask<Row extends object>(statement: string): Promise<Row[]> {
  const client = await connectDirectly();
  try {
    return (await client.query<Row>(statement)).rows;
  } catch (error) {
    if ((error as { code?: string }).code === NO_SUCH_TABLE) return [];
    throw error;
  } finally {
    await client.end();
  }
}

export const NEEDS_DATABASE = warning('Not checked: it needs the database', 'Mend the database first.');

export const checkDatabase: Check = {
  remedy: 'Start PostgreSQL, and check the host, port, user, password and database in DATABASE_URL.',
  async look() {
    const [{ version, encoding } = { version: '', encoding: '' }] = await ask<{
      version: string;
      encoding: string;
    }>(
      `SELECT split_part(current_setting('server_version'), ' ', 1) AS version, current_setting('server_encoding') AS encoding`,
    );
    const server = `PostgreSQL ${version}`;
    if (Number.parseInt(version) < OLDEST_VERSION)
      return failure(server, `Upgrade it to ${OLDEST_VERSION} or newer.`);
    if (encoding !== 'UTF8') return failure(`${server}, in ${encoding}`, 'Use a database created in UTF8.');

    const applied = (await ask<{ name: string }>('SELECT name FROM migrations')).map(({ name }) => name);
    if (applied.some((name) => !(name in migrations)))
      return failure(`${server}, with data from a newer version of Balcão`, 'Upgrade Balcão.');
    const waiting = Object.keys(migrations).length - applied.length;
    return waiting > 0
      ? warning(`${server}, with ${waiting} migrations to run`, 'Start Balcão, which runs them.')
      : fine(`${server}, up to date`);
  },
};

export const checkSecret: Check = {
  remedy: 'The original is in every backup, as appSecret in manifest.json.',
  async look() {
    const rows = await ask<{ check: string }>('SELECT secret_check AS check FROM installation').catch(
      () => {},
    );
    if (!rows) return NEEDS_DATABASE;
    if (!rows[0]) return fine('The first start makes one');
    await adoptAppSecret(rows[0].check);
    return fine('It opens this database');
  },
};

export const checkWorker: Check = {
  remedy: 'Start Balcão. If it is started, the worker says in its log why it stops.',
  async look() {
    const workers = await ask('SELECT FROM live_workers').catch(() => {});
    if (!workers) return NEEDS_DATABASE;
    return workers.length > 0
      ? fine(`${workers.length} running`)
      : warning('None is running, so nothing is sent or received', checkWorker.remedy);
  },
};
