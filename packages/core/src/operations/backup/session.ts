import pg from 'pg';
import { config, SECOND } from '../../infra/runtime/index.ts';

/** A connection outside the pool, which migrates nothing and may stay long in one transaction. */
export async function connectDirectly(url = config().DATABASE_URL): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: url,
    application_name: 'balcao command',
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
  });
  // The query that is cut off reports it.
  client.on('error', () => {});
  await client.connect().catch((cause: NodeJS.ErrnoException) => {
    throw new Error(
      `Cannot open PostgreSQL at ${client.host}:${client.port}: ${cause.message || cause.code}`,
    );
  });
  await client.query(`
    SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0;
    SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3; SET TimeZone = UTC`);
  return client;
}

export const rowsOf = async <Row extends object>(client: pg.Client, statement: string): Promise<Row[]> =>
  (await client.query<Row>(statement)).rows;
