import { allOf, query, sql, type Sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';

/** Which tickets a list holds, in the parts that decide how they can be counted. */
export interface TicketCriteria {
  /** A condition on the columns that `ticket_tallies` shares with `tickets`. */
  place: Sql;
  tagIds: number[];
  /** Conditions on any other column. */
  further: Sql[];
}

export const conditionOf = ({ place, tagIds, further }: TicketCriteria): Sql =>
  allOf(place, tagIds.length > 0 && sql`tag_ids @> ${tagIds}`, ...further);

/** Rows whose `total` adds up to the number that match: a few tallies where those can tell, or else the tickets. */
export function totalsOf(criteria: TicketCriteria): Sql {
  const { place, tagIds, further } = criteria;
  return further.length > 0 || tagIds.length > 1
    ? sql`(SELECT *, 1 AS total FROM tickets) AS tickets WHERE ${conditionOf(criteria)}`
    : sql`(SELECT *, of_company AS company_id FROM ticket_tallies) AS tickets WHERE tag_id = ${tagIds[0] ?? 0} AND ${place}`;
}

const PLACE = sql`of_company, tag_id, status, origin, queue_id, user_id, is_snoozed, unread_messages, connection_id`;

export const sumTallies = defineJob({
  kind: 'recurring',
  name: 'sumTallies',
  every: 10 * SECOND,
  async run() {
    await query(sql`
      WITH taken AS (
        DELETE FROM ticket_tallies
        WHERE (of_company, tag_id, status, coalesce(user_id, 0)) IN (
          SELECT of_company, tag_id, status, coalesce(user_id, 0) FROM ticket_tallies WHERE NOT is_summed)
        RETURNING *)
      INSERT INTO ticket_tallies SELECT ${PLACE}, sum(total), true FROM taken GROUP BY ${PLACE} HAVING sum(total) <> 0`);
  },
});
