import { identifier, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

/** For a list that browsers read whole. Call it before adding a row, under a lock that rivals take too. */
export async function assertRoomIn(table: string, among: Sql, limit: number): Promise<void> {
  const { count } = await queryOne<{ count: number }>(
    sql`SELECT count(*) FROM ${identifier(table)} WHERE ${among}`,
  );
  if (count >= limit) throw new AppError('ERR_TOO_MANY_RECORDS', { values: { limit } });
}
