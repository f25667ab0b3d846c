import { identifier, query, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** The tables in which a connection's work waits. */
const TABLES = { arrivals: 'arrivals', outbox: 'outbox', connectionJobs: 'connection_jobs' };
export type Backlog = keyof typeof TABLES;
export const backlogs = Object.keys(TABLES) as Backlog[];

export async function connectionsWithDue(backlog: Backlog): Promise<number[]> {
  const rows = await query<{ connectionId: number }>(
    sql`SELECT DISTINCT connection_id FROM ${identifier(TABLES[backlog])} WHERE due_at <= ${now()}`,
  );
  return rows.map(({ connectionId }) => connectionId);
}
