import type { TicketQuery } from '@balcao/contracts';
import { allOf, byInstant, queryOne, sql, type Paging, type Sql } from '../database/index.ts';
import { viewTickets, type TicketView } from './ticketView.ts';
import { conditionOf, totalsOf, type Wanted } from './wanted.ts';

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
export async function pageOfTickets(wanted: Wanted, request: PageRequest) {
  const count = sql`SELECT coalesce(sum(total), 0) FROM ${totalsOf(wanted)}`;
  const found = await queryOne<FoundTickets>(
    findPage(sql`tickets WHERE ${conditionOf(wanted)}`, count, request),
  );
  return showPage(found, request);
}

export async function showPage({ ids, count }: FoundTickets, request: PageRequest) {
  const { rows: tickets, ...more } = pagingOf(request).pageOf(await viewTickets(ids), sorts[request.sort].of);
  return { tickets, count, ...more };
}
