import { isVisibleToAgents } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';

interface Named {
  id: number;
  name: string;
}

/** The parts of a set-up in which no agent would see a customer. */
export async function listUnstaffed({ companyId }: Actor) {
  const isUnseen = (queueId: Sql, connectionId: Sql) =>
    sql`company_id = ${companyId} AND NOT ${isVisibleToAgents(sql`${companyId}`, queueId, connectionId)}`;
  const queues = await query<Named>(
    sql`SELECT id, name FROM queues WHERE ${isUnseen(sql`queues.id`, sql`NULL`)} OR EXISTS (
        SELECT FROM connection_queues AS leading_to WHERE queue_id = queues.id AND ${isUnseen(sql`queues.id`, sql`leading_to.connection_id`)})
      ORDER BY fold(name)`,
  );
  // A prompt or an integration hands over to a queue by itself.
  const connections = await query<Named>(sql`
    SELECT id, name FROM connections WHERE ${isUnseen(sql`NULL::bigint`, sql`connections.id`)} AND prompt_id IS NULL AND integration_id IS NULL
      AND NOT EXISTS (SELECT FROM connection_queues WHERE connection_id = connections.id)
    ORDER BY fold(name)`);
  return { queues, connections };
}
