import { countUnsupported } from '../../inbox/messages/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** How the whole install stands, whichever process is asked. */
export async function measureInstall() {
  const [backlogs, connections, { workers, givenUp }, unsupported] = await Promise.all([
    query<{ backlog: string; size: number }>(sql`
      SELECT 'arrivals' AS backlog, count(*) AS size FROM arrivals WHERE due_at IS NOT NULL
      UNION ALL SELECT 'outbox', count(*) FROM outbox
      UNION ALL SELECT 'connectionJobs', count(*) FROM connection_jobs
      UNION ALL SELECT 'jobs', count(*) FROM jobs WHERE due_at <= ${now()}`),
    query<{ status: string; total: number }>(
      sql`SELECT status, count(*) AS total FROM connections GROUP BY status`,
    ),
    queryOne<{ workers: number; givenUp: number }>(sql`
      SELECT (SELECT count(*) FROM live_workers) AS workers, (SELECT count(*) FROM jobs WHERE due_at IS NULL) AS given_up`),
    countUnsupported(),
  ]);
  return { backlogs, connections, workers, givenUp, unsupported };
}
