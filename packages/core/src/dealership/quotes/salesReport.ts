import type { DashboardQuery, salesReport } from '@balcao/contracts';
import type { z } from 'zod';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { datesOf, dayOf, periodOf } from '../../reports/index.ts';
import { originsOf } from './origins.ts';
import { HAS_FAILED } from './unsentQuotes.ts';

type Report = z.input<typeof salesReport>;

const BEST_FIRST = sql`ORDER BY sales DESC, quotes DESC, conversations DESC, name`;

/** A quote counts on the day that it was sent, and a sale or a loss on the day that it was marked. */
export async function readSalesReport(actor: Actor, filters: DashboardQuery): Promise<Report> {
  const period = periodOf(filters, (await readSettings(actor)).timeZone);
  const [start, end] = [0, period.days].map((index) => dayOf(period, index).toJSDate());
  const within = (instant: Sql) => sql`(${instant} >= ${start} AND ${instant} < ${end})`;
  const owned = sql`company_id = ${actor.companyId}`;
  const [isSent, isDecided] = [within(sql`quotes.created_at`), within(sql`decided_at`)];
  const counted = sql`quotes.${owned} AND (${isSent} OR ${isDecided}) AND status <> 'void' AND NOT ${HAS_FAILED}`;
  const figures = sql`count(*) FILTER (WHERE ${isSent}) AS quotes,
    count(*) FILTER (WHERE status = 'won' AND ${isDecided}) AS sales,
    count(*) FILTER (WHERE status = 'lost' AND ${isDecided}) AS lost,
    coalesce(sum(price) FILTER (WHERE status = 'won' AND ${isDecided}), 0) AS revenue`;
  const begun = sql`SELECT ticket_id FROM rounds WHERE ${owned} AND ${within(sql`started_at`)}`;

  const by = (table: string, column: string) =>
    query<Report['bySeller'][number]>(sql`
      SELECT named.id, coalesce(named.name, '') AS name, ${figures},
        count(DISTINCT coalesce(ticket_id, former_ticket_id, -quotes.id)) FILTER (WHERE ${isSent}) AS conversations
      FROM quotes LEFT JOIN ${identifier(table)} AS named ON named.id = quotes.${identifier(column)}
      WHERE ${counted} GROUP BY named.id ${BEST_FIRST}`);

  return {
    ...datesOf(period),
    totals: await queryOne(sql`
      SELECT ${figures}, (SELECT count(DISTINCT ticket_id) FROM (${begun}) AS begun) AS conversations
      FROM quotes WHERE ${counted}`),
    byMotorcycle: await by('motorcycles', 'motorcycle_id'),
    bySeller: await by('sellers', 'seller_id'),
    byStore: await by('stores', 'store_id'),
    byOrigin: await query(sql`
      SELECT origin, coalesce(talks.name, deals.name) AS name, coalesce(conversations, 0) AS conversations,
        coalesce(quotes, 0) AS quotes, coalesce(sales, 0) AS sales, coalesce(lost, 0) AS lost, coalesce(revenue, 0) AS revenue
      FROM (
        SELECT origin, origin_id, max(origin_name) AS name, count(*) AS conversations
        FROM (${originsOf(actor, begun)}) AS origins GROUP BY origin, origin_id
      ) AS talks FULL JOIN (
        SELECT origin, origin_id, max(origin_name) AS name, ${figures} FROM quotes WHERE ${counted} GROUP BY origin, origin_id
      ) AS deals USING (origin, origin_id) ${BEST_FIRST}`),
  };
}
