import type { Client, QueryConfig, QueryResult } from 'pg';
import { DatabaseError } from 'sequelize';
import { database } from './connect.ts';
import { openConnection } from './transaction.ts';

type Rows = QueryResult<unknown[]>;

/** Goes straight to the driver, on Sequelize's connections: its own way costs more than most statements do. */
export async function runStatement(statement: QueryConfig): Promise<Rows> {
  const open = openConnection();
  if (open) return runOn(open, statement);
  const pool = database().connectionManager;
  const borrowed = (await pool.getConnection({ type: 'write' })) as Client;
  try {
    return await runOn(borrowed, statement);
  } finally {
    pool.releaseConnection(borrowed);
  }
}

async function runOn(connection: Client, statement: QueryConfig): Promise<Rows> {
  try {
    return await connection.query({ ...statement, rowMode: 'array' });
  } catch (error) {
    throw new DatabaseError(Object.assign(error as Error, { sql: statement.text }));
  }
}
