import type { TicketQuery } from '@balcao/contracts';
import { allOf, byInstant, queryOne, sql, type Paging, type Sql } from '../../infra/database/index.ts';
import { conditionOf, totalsOf, type TicketCriteria } from './ticketCriteria.ts';
import { viewTickets, type TicketView } from './ticketView.ts';

export type PageRequest = Paging & Pick<TicketQuery, 'sort'>;

/** Sorts the tickets in which nobody waits after all others. An index holds the same instant. */
const NOT_WAITING = new Date('2200-01-01Z');

const sorts = {
  recent: {
    direction: 'DESC',
    column: sql`updated_at`,
    of: ({ updatedAt }: TicketView) => updatedAt,
  },
  longestWait: {
    direction: 'ASC',
    column: sql`coalesce(waiting_since, ${NOT_WAITING})`,
    of: ({ waitingSince }: TicketView) => waitingSince ?? NOT_WAITING,
  },
} as const;

export const pagingOf = (request: PageRequest) =>
  byInstant(request, sorts[request.sort].column, sql`id`, sorts[request.sort].direction);

/** A page's ids, with one more if another page follows, and how many there are in all. */
export interface FoundTickets {
  ids: number[];
  count: number;
}

export function findPage(source: Sql, count: Sql, request: PageRequest): Sql {
  const { condition, order, limit } = pagingOf(request);
  return sql`SELECT to_json(ARRAY(SELECT id FROM ${source} AND ${allOf(condition)} ${order} ${limit})) AS ids, (${count}) AS count`;
}

/** Finding the ids is planned anew for each filter, and so is kept small. Showing them is planned once. */
export async function pageOfTickets(criteria: TicketCriteria, request: PageRequest) {
  const source = sql`tickets WHERE ${conditionOf(criteria)}`;
  // No index has the order of several tags' tickets, so they are fetched once for both the page and the count.
  const search =
    criteria.tagIds.length > 1
      ? sql`WITH tagged AS MATERIALIZED (SELECT id, updated_at, waiting_since FROM ${source})
          ${findPage(sql`tagged WHERE true`, sql`SELECT count(*) FROM tagged`, request)}`
      : findPage(source, sql`SELECT coalesce(sum(total), 0) FROM ${totalsOf(criteria)}`, request);
  return showPage(await queryOne<FoundTickets>(search), request);
}

export async function showPage({ ids, count }: FoundTickets, request: PageRequest) {
  const { rows: tickets, ...more } = pagingOf(request).pageOf(await viewTickets(ids), sorts[request.sort].of);
  return { tickets, count, ...more };
}
