import { sql, type Sql } from './sql.ts';

interface Paging {
  cursor?: string;
  pageNumber: number;
  pageSize: number;
}

/** Pages through rows newest first, by an instant and then by id. */
export function newestFirst({ cursor, pageNumber, pageSize }: Paging, instant: Sql, id: Sql) {
  const [time = 0, lastId] = cursor?.split('_').map(Number) ?? [];
  return {
    condition: cursor !== undefined && sql`(${instant}, ${id}) < (${new Date(time)}, ${lastId})`,
    // One row more than a page tells whether another page follows.
    orderAndLimit: sql`ORDER BY ${instant} DESC, ${id} DESC
      LIMIT ${pageSize + 1} OFFSET ${cursor ? 0 : (pageNumber - 1) * pageSize}`,
    pageOf<Row extends { id: number }>(found: Row[], instantOf: (row: Row) => Date) {
      const rows = found.slice(0, pageSize);
      const last = found.length > pageSize ? rows.at(-1) : undefined;
      return {
        rows,
        hasMore: Boolean(last),
        nextCursor: last ? `${instantOf(last).getTime()}_${last.id}` : null,
      };
    },
  };
}
