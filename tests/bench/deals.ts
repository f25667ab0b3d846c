import { database, query, sql } from '@balcao/core';
import { signIn } from '../support/given.ts';
import { BIG_COMPANY } from './data/seed.ts';
import { judgeCall } from './reads.ts';

const DEALS = 200_000;

/** Over two years. One in ten is open, a third are won, and half of those are paid by Pix. */
async function seedDeals(pipeline) {
  if ((await query(sql`SELECT FROM deals LIMIT 1`)).length > 0) return;
  let salt = 0;
  const random = (limit) => `abs(hashint4extended(n, ${++salt}) % ${limit})::int`;
  const idsIn = (table) => `ARRAY(SELECT id FROM ${table} WHERE company_id = ${BIG_COMPANY} ORDER BY id)`;
  const any = (list) => `${list}[1 + ${random(`cardinality(${list})`)}]`;
  await database().query(`SET statement_timeout = 0;
    INSERT INTO deals (company_id, contact_id, owner_id, pipeline_id, stage_id, visited_stage_ids, stage_since, created_at, updated_at, decided_at,
      status, title, value, items, origin, origin_id, origin_name, lost_reason)
    SELECT ${BIG_COMPANY}, ${any('contacts')}, ${any('users')}, ${pipeline.id}, stages[place], stages[:place], at, at, at,
      CASE WHEN status <> 'open' THEN least(at + ${random(500)} * interval '1 hour', now()) END, status, 'Produto ' || product, price,
      jsonb_build_array(jsonb_build_object('name', 'Produto ' || product, 'quantity', 1, 'price', price::text)),
      CASE WHEN ad < 20 THEN 'ad' ELSE 'direct' END, CASE WHEN ad < 20 THEN ad::text ELSE '' END, CASE WHEN ad < 20 THEN 'Anúncio ' || ad ELSE '' END,
      CASE WHEN status = 'lost' THEN 'Motivo ' || ${random(8)} ELSE '' END
    FROM (SELECT ${idsIn('contacts')} AS contacts, (${idsIn('users')})[:30] AS users, ${idsIn('stages')} AS stages OFFSET 0) AS given, generate_series(1, ${DEALS}) AS n,
      LATERAL (SELECT now() - (${DEALS} - n) * interval '730 days' / ${DEALS} AS at, 1 + ${random(4)} AS place, ${random(200)} AS product, ${random(40)} AS ad,
        CASE WHEN n % 10 = 0 THEN 'open' WHEN ${random(8)} < 3 THEN 'won' ELSE 'lost' END AS status) AS drawn,
      LATERAL (SELECT 49.90 + product * 25 AS price) AS priced;
    INSERT INTO deal_payments (company_id, deal_id, amount, created_at) SELECT company_id, id, value, decided_at FROM deals WHERE status = 'won' AND id % 2 = 1`);
  await database().query('VACUUM ANALYZE deals, deal_payments');
}

export async function measureDeals(install) {
  const admin = await signIn(install, `0@company${BIG_COMPANY}.test`);
  const [pipeline] = await admin.get('/pipelines');
  await seedDeals(pipeline);
  const judge = await judgeCall(install, admin);
  return [
    await judge('The board, with 20,000 open deals', `/pipelines/${pipeline.id}/board`, 8, 60),
    await judge('The sales report of 30 days', `/sales-report?days=30&pipelineId=${pipeline.id}`, 40, 20),
    await judge('The sales report of 90 days', `/sales-report?days=90&pipelineId=${pipeline.id}`, 40, 20),
    await judge('Money on the table', '/deals/neglected', 40, 20),
  ];
}
