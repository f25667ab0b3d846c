import { sql, type Sql } from './sql.ts';

export interface Paging {
  cursor?: string;
  pageNumber: number;
  pageSize: number;
}

/** Pages through rows by an instant and then by id. */
export function byInstant(
  { cursor, pageNumber, pageSize }: Paging,
  instant: Sql,
  id: Sql,
  direction: 'ASC' | 'DESC',
) {
  const [time = 0, lastId] = cursor?.split('_').map(Number) ?? [];
  const [way, beyond] = direction === 'ASC' ? [sql`ASC`, sql`>`] : [sql`DESC`, sql`<`];
  const skipped = cursor ? 0 : (pageNumber - 1) * pageSize;
  return {
    skipped,
    condition: cursor !== undefined && sql`(${instant}, ${id}) ${beyond} (${new Date(time)}, ${lastId})`,
    order: sql`ORDER BY ${instant} ${way}, ${id} ${way}`,
    // One row more than a page tells whether another page follows.
    limit: sql`LIMIT ${pageSize + 1} OFFSET ${skipped}`,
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
