import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, Sql, sql } from '../../infra/database/index.ts';

// Which store a ticket or a round is of: its queue's or, where that has none, its connection's.

type Kind = 'queues' | 'connections' | 'stores';

/** Selects `id`, `name`, `store_id` and `is_deleted`. The deleted ones are there too, since past figures name them. */
export const placesOf = ({ companyId }: Actor, kind: Kind): Sql => sql`
  SELECT id, name, ${kind === 'stores' ? sql`id` : sql`store_id`} AS store_id, false AS is_deleted
  FROM ${identifier(kind)} WHERE company_id = ${companyId}
  UNION ALL SELECT id, name, store_id, true FROM former_places WHERE company_id = ${companyId} AND kind = ${kind}`;

export async function keepFormerPlace(
  kind: Kind,
  {
    companyId,
    id,
    name,
    storeId = id,
  }: { companyId: number; id: number; name: string; storeId?: number | null },
): Promise<void> {
  await query(sql`INSERT INTO former_places VALUES (${companyId}, ${kind}, ${id}, ${name}, ${storeId})`);
}

/** For a statement on many `tickets` or `rounds` of one company. The few places are read once. */
export function storeOfRow(actor: Actor): Sql {
  const lookUp = (kind: Kind, id: Sql) => {
    const column = (name: Sql) =>
      sql`(SELECT array_agg(${name} ORDER BY id) FROM (${placesOf(actor, kind)}) AS places)`;
    return sql`${column(sql`store_id`)}[array_position(${column(sql`id`)}, ${id})]`;
  };
  return sql`coalesce(${lookUp('queues', sql`queue_id`)}, ${lookUp('connections', sql`connection_id`)})`;
}

/** For one ticket. */
export const storeAt = (queueId: Sql, connectionId: Sql): Sql => sql`coalesce(
  (SELECT store_id FROM queues AS its_queue WHERE its_queue.id = ${queueId}),
  (SELECT store_id FROM connections AS its_connection WHERE its_connection.id = ${connectionId}))`;
