import { allOf, query, sql } from '../../infra/database/index.ts';

/** WhatsApp names the kinds, and each becomes a series in Prometheus. */
const MOST_KINDS = 20;

/** The stored messages that cannot be shown, of one connection or of all. Beyond the commonest kinds they are `other`. */
export const countUnsupported = (connectionId?: number): Promise<{ kind: string; total: number }[]> =>
  query(sql`
    SELECT CASE WHEN place <= ${MOST_KINDS} THEN kind ELSE 'other' END AS kind, sum(total)::int AS total FROM (
      SELECT kind, count(*) AS total, row_number() OVER (ORDER BY count(*) DESC, kind) AS place
      FROM messages, coalesce(details ->> 'unsupportedKind', 'unknown') AS kind
      WHERE ${allOf(sql`media_type = 'unsupported'`, connectionId !== undefined && sql`connection_id = ${connectionId}`)}
      GROUP BY kind
    ) AS kinds GROUP BY 1 ORDER BY min(place)`);
