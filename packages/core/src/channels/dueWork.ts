import { identifier, query, sql } from '../database/index.ts';
import { now } from '../runtime/index.ts';

/** The tables in which a connection's work waits. */
export const backlogs = ['arrivals', 'outbox', 'errands'] as const;
export type Backlog = (typeof backlogs)[number];

export async function connectionsWithDue(backlog: Backlog): Promise<number[]> {
  const rows = await query<{ connectionId: number }>(
    sql`SELECT DISTINCT connection_id FROM ${identifier(backlog)} WHERE due_at <= ${now()}`,
  );
  return rows.map(({ connectionId }) => connectionId);
}
