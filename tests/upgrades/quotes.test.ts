import { expect, it } from 'vitest';
import { startProduct } from '../support/product.ts';
import { adminOfReleased, releasedDatabase } from './released.ts';

const { DATABASE_URL, store } = await releasedDatabase();
await store(`
  INSERT INTO contacts (company_id, name, number, created_at, updated_at) SELECT 99, 'Ana', '', now(), now() FROM generate_series(1, 3);
  INSERT INTO motorcycles (company_id, crm_id, name, value, created_at, updated_at) SELECT 99, n, 'Moto ' || n, 1, now(), now() FROM generate_series(1, 2) AS n;
  INSERT INTO stores (company_id, name, address, phone, created_at, updated_at) VALUES (99, 'Centro', '', '', now(), now());
  INSERT INTO sellers (company_id, store_id, name, email, phone, created_at, updated_at) VALUES (99, 1, 'Rui', '', '', now(), now());
  INSERT INTO quotes (company_id, contact_id, motorcycle_id, motorcycle_name, list_price, price, options, body, origin, origin_id, origin_name,
      status, seller_id, store_id, decided_at, created_at, updated_at)
    SELECT 99, 1 + n % 3, 1 + n % 2, 'Moto ' || 1 + n % 2, 1, 1000.01 * n, '[]', '', (ARRAY['ad', 'campaign', 'direct'])[1 + n % 3], n % 3, 'Origem ' || n % 3,
      status, nullif(n % 2, 0), nullif(n % 2, 0), CASE WHEN status <> 'open' THEN now() - n * interval '1 day' END, now() - n * interval '2 days', now()
    FROM generate_series(1, 40) AS n, LATERAL (SELECT (ARRAY['won', 'open', 'lost', 'won', 'open'])[1 + n % 5] AS status) AS drawn`);
const product = await startProduct({ settings: { DATABASE_URL } });

const outcomesOf = (lines) =>
  lines
    .map(
      ({ name, sales, won = sales, lost, revenue, wonValue = revenue }) =>
        `${name} ${won} ${lost} ${wonValue}`,
    )
    .filter((line) => !line.endsWith(' 0 0 0'))
    .toSorted();

it('makes deals of the quotes, with the same sales, losses and amounts in every period and line', async () => {
  const admin = await adminOfReleased(product);
  for (const days of [7, 30, 90]) {
    const [before, after] = [
      await admin.get(`/quotes/report?days=${days}`),
      await admin.get(`/sales-report?days=${days}`),
    ];
    expect(after.totals.won).toBeGreaterThan(0);
    expect(
      [[after.totals], after.byProduct, after.bySeller, after.byStore, after.byOrigin].map(outcomesOf),
    ).toEqual(
      [[before.totals], before.byMotorcycle, before.bySeller, before.byStore, before.byOrigin].map(
        outcomesOf,
      ),
    );
  }
  const [{ id }] = await admin.get('/pipelines');
  expect((await admin.get(`/pipelines/${id}/board`)).stages.map(({ count }) => count)).toEqual([0, 0, 3, 0]);
  expect(await admin.outcome('POST', '/deals', { contactId: 1 })).toBe('200');
});
