import { RESOURCE_PAGE_SIZE } from '@balcao/contracts';
import { query, queryOne, sql, type Sql } from '../../infra/database/index.ts';

export async function pageOf<Row extends object>(columns: Sql, source: Sql, order: Sql, pageNumber: number) {
  const skipped = (pageNumber - 1) * RESOURCE_PAGE_SIZE;
  const { count } = await queryOne<{ count: number }>(sql`SELECT count(*) FROM ${source}`);
  const records = await query<Row>(
    sql`SELECT ${columns} FROM ${source} ORDER BY ${order} LIMIT ${RESOURCE_PAGE_SIZE} OFFSET ${skipped}`,
  );
  return { records, count, hasMore: skipped + RESOURCE_PAGE_SIZE < count };
}
