import { DAYS_TO_WIN, type DealReportQuery, type DealReportRows } from '@balcao/contracts';
import { placesOf } from '../../accounts/stores/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, query, queryOne, Sql, sql } from '../../infra/database/index.ts';
import { dealsCountedFor, lineKeys, openPeriod } from '../deals/index.ts';
import { Pipeline, pipelineService, stagesOf } from '../pipelines/index.ts';

type Line = DealReportRows['byOrigin'][number];
type Bar = DealReportRows['funnel'][number];

const MOST_LINES = 100;

/** A deal counts on the day that it was created, and on the day that it was decided. Money counts on the day that it moved. */
export async function readDealReport(viewer: UserActor, request: DealReportQuery): Promise<DealReportRows> {
  const { dates, decided, payments, figures } = await openPeriod(viewer, request);
  const pipeline = request.pipelineId ? await pipelineService.find(viewer, request.pipelineId) : undefined;
  const ours = allOf(dealsCountedFor(viewer), pipeline && sql`deals.pipeline_id = ${pipeline.id}`);
  const lineColumns = sql`origin, origin_id, origin_name, seller_id, owner_id, former_owner, store_id, items`;
  const sums = sql`
    coalesce(sum(created), 0)::int AS created, coalesce(sum(won), 0)::int AS won, coalesce(sum(lost), 0)::int AS lost,
    coalesce(sum(won_value), 0)::text AS "wonValue", coalesce(sum(received), 0)::text AS received`;
  const bestFirst = sql`ORDER BY sum(won_value) DESC, sum(received) DESC, sum(created) DESC, key LIMIT ${MOST_LINES}`;
  const asJson = (rows: Sql) => sql`(SELECT coalesce(json_agg(line), '[]') FROM (${rows}) AS line)`;
  const lines = (by: 'origin' | 'seller' | 'store', name: Sql) =>
    asJson(
      sql`SELECT ${lineKeys[by]} AS key, coalesce(${name}, '') AS name, ${sums} FROM grouped AS deals WHERE split = ${by} GROUP BY 1 ${bestFirst}`,
    );

  const [byLine, { daysToWin, lossReasons }, paths] = await Promise.all([
    queryOne<
      { totals: [DealReportRows['totals']] } & Record<
        'byOrigin' | 'bySeller' | 'byStore' | 'byProduct',
        Line[]
      >
    >(sql`
      WITH facts AS (
        SELECT ${lineColumns}, ${figures.created} AS is_created, ${figures.won} AS is_won, ${figures.lost} AS is_lost, value, NULL::numeric AS amount
        FROM deals WHERE ${ours} AND (${figures.created} OR ${decided})
        UNION ALL
        SELECT ${lineColumns}, false, false, false, NULL, amount FROM (${payments}) AS payments JOIN deals ON id = deal_id WHERE ${ours}
      ), grouped AS (
        SELECT ${lineColumns},
          CASE 0 WHEN grouping(origin) THEN 'origin' WHEN grouping(owner_id) THEN 'seller' WHEN grouping(store_id) THEN 'store' ELSE 'items' END AS split,
          count(*) FILTER (WHERE is_created) AS created, count(*) FILTER (WHERE is_won) AS won, count(*) FILTER (WHERE is_lost) AS lost,
          coalesce(sum(value) FILTER (WHERE is_won), 0) AS won_value, coalesce(sum(amount) FILTER (WHERE amount IS NOT NULL), 0) AS received
        FROM facts GROUP BY GROUPING SETS ((origin, origin_id, origin_name), (seller_id, owner_id, former_owner), store_id, items)
      ), baskets AS (
        SELECT * FROM grouped WHERE split = 'items'
      ), shares AS (
        SELECT coalesce(name, '') AS key, created, won, lost, coalesce(won * amount, won_value) AS won_value, round(received * coalesce(share, 1), 2) AS received
        FROM baskets LEFT JOIN LATERAL (
          SELECT name, sum(quantity * price) AS amount,
            coalesce(sum(quantity * price) / nullif(sum(sum(quantity * price)) OVER (), 0), 1.0 / count(*) OVER ()) AS share
          FROM jsonb_to_recordset(items) AS item (name text, quantity int, price numeric) GROUP BY name) AS parts ON true
      )
      SELECT ${asJson(sql`SELECT ${sums} FROM baskets`)} AS totals,
        ${lines('origin', sql`max(origin_name)`)} AS by_origin,
        ${lines('seller', sql`(SELECT name FROM sellers WHERE id = max(seller_id)), (SELECT name FROM users WHERE id = max(owner_id)), max(former_owner)`)} AS by_seller,
        ${lines('store', sql`(SELECT name FROM (${placesOf(viewer, 'stores')}) AS stores WHERE id = max(deals.store_id))`)} AS by_store,
        ${asJson(sql`SELECT key, key AS name, ${sums} FROM shares GROUP BY key ${bestFirst}`)} AS by_product`),
    queryOne<Record<'daysToWin' | 'lossReasons', Bar[]>>(sql`
      WITH outcomes AS (
        SELECT status, CASE status WHEN 'won' THEN ${lineKeys.daysToWin} END AS bucket, lost_reason, count(*) FROM deals WHERE ${ours} AND ${decided} GROUP BY 1, 2, 3)
      SELECT ${asJson(sql`SELECT bucket AS key, count FROM outcomes WHERE status = 'won'`)} AS days_to_win,
        ${asJson(sql`
          SELECT ${lineKeys.reason} AS key, (array_agg(lost_reason ORDER BY count DESC, lost_reason))[1] AS name, sum(count) AS count
          FROM outcomes AS deals WHERE status = 'lost' GROUP BY 1 ORDER BY 3 DESC, 1 LIMIT 10`)} AS loss_reasons`),
    pipeline
      ? query<Path>(sql`
          SELECT to_json(visited_stage_ids) AS stage_ids, status = 'won' AS is_won, count(*) FROM deals
          WHERE ${ours} AND ${figures.created} GROUP BY visited_stage_ids, status`)
      : [],
  ]);
  return {
    ...dates,
    ...byLine,
    totals: byLine.totals[0],
    funnel: pipeline ? funnelOf(pipeline, paths) : [],
    funnelWon: countOf(paths.filter(({ isWon }) => isWon)),
    daysToWin: DAYS_TO_WIN.map((days, place) => ({
      key: String(place),
      name: String(days),
      count: countOf(daysToWin.filter(({ key }) => key === String(place))),
    })),
    lossReasons,
  };
}

/** Deals that went through the same stages. */
interface Path {
  stageIds: number[];
  isWon: boolean;
  count: number;
}

const countOf = (groups: { count: number }[]) => groups.reduce((sum, { count }) => sum + count, 0);

/** A deal that skipped a stage got as far as it all the same. */
const funnelOf = (pipeline: Pipeline, paths: Path[]): Bar[] =>
  stagesOf(pipeline).map(({ id, name, place }) => {
    const onwards = pipeline.stages.filter((stage) => stage.place >= place);
    const reaching = paths.filter(
      ({ stageIds, isWon }) => isWon || onwards.some((stage) => stageIds.includes(stage.id)),
    );
    return { key: String(id), name, count: countOf(reaching) };
  });
