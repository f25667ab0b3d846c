import { expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenPaymentAccount } from '../support/sales.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin } = shop;

const centavos = (rows, figure) => rows.reduce((sum, row) => sum + Math.round(row[figure] * 100), 0);
const GROUPINGS = { origin: 'byOrigin', seller: 'bySeller', store: 'byStore', product: 'byProduct' };

it('adds up however it is split, lists exactly what it counted, and stays as it was through deletions', async () => {
  const random = randomFrom(19);
  await givenPaymentAccount(product, admin, 'key');
  const [pipeline] = await admin.get('/pipelines');
  const seller = await shop.user({ name: 'Bia' });
  const store = await admin.post('/stores', { name: 'Centro', address: 'Rua A', phone: '11988887777' });
  const tickets = [
    await shop.customer().write('Oi', { ad: { title: 'Sofá', sourceId: '1' } }),
    await shop.customer().write('Oi'),
  ];
  const goods = [
    { name: 'Sofá', price: '1999.99' },
    { name: 'Mesa', price: '0.10' },
  ];
  const deals = [];
  for (let n = 0; n < 24; n++) {
    const ticket = random.pick(tickets);
    const items = goods
      .filter(() => random.pick([true, false]))
      .map((item) => ({ ...item, quantity: random.pick([1, 3]) }));
    const { id, value } = await admin.post('/deals', {
      contactId: ticket.contactId,
      ...(items.length > 0 ? { items } : { value: '33.33' }),
      ownerId: random.pick([seller.id, shop.agent.id, null]),
      storeId: random.pick([store.id, null]),
    });
    const reached = random.pick([0, 1, 2, 3]);
    const status = ['open', 'won', 'lost', 'paid'][n % 4];
    await admin.put(`/deals/${id}`, { stageId: pipeline.stages[reached].id });
    if (status === 'paid')
      await admin.post(
        `/charges/${(await admin.post('/charges', { ticketId: ticket.id, dealId: id, value })).id}/confirm`,
        { value },
      );
    else await admin.put(`/deals/${id}`, { status, lostReason: ['Preço', 'preco', 'Prazo'][n % 3] });
    deals.push({ value, reached, status, isWon: ['won', 'paid'].includes(status) });
  }

  const scope = `days=1&pipelineId=${pipeline.id}`;
  const report = await admin.get(`/sales-report?${scope}`);
  const won = deals.filter(({ isWon }) => isWon);
  expect(report.totals).toEqual({
    created: 24,
    won: won.length,
    lost: deals.filter(({ status }) => status === 'lost').length,
    wonValue: centavos(won, 'value') / 100,
    received:
      centavos(
        deals.filter(({ status }) => status === 'paid'),
        'value',
      ) / 100,
  });
  expect(report.funnel.map(({ count }) => count)).toEqual(
    [0, 1, 2, 3].map((place) => deals.filter(({ reached, isWon }) => isWon || reached >= place).length),
  );
  expect(report.lossReasons).toHaveLength(2);

  const behind = async (figure, by, { key }) =>
    (await admin.get(`/deals?${scope}&figure=${figure}&by=${by}&key=${encodeURIComponent(key)}`)).count;
  for (const [by, name] of Object.entries(GROUPINGS)) {
    for (const figure of ['wonValue', 'received'])
      expect([by, centavos(report[name], figure)]).toEqual([by, centavos([report.totals], figure)]);
    for (const line of report[name])
      for (const figure of ['created', 'won', 'lost'])
        expect([by, await behind(figure, by, line)]).toEqual([by, line[figure]]);
  }
  for (const [figure, by, bars] of [
    ['created', 'stage', report.funnel],
    ['won', 'daysToWin', report.daysToWin],
    ['lost', 'reason', report.lossReasons],
  ])
    for (const bar of bars) expect([by, await behind(figure, by, bar)]).toEqual([by, bar.count]);
  const rows = (await admin.download(`/deals/export?${scope}&figure=any`)).body
    .toString()
    .trim()
    .split('\r\n');
  expect([rows.length, rows.filter((row) => /;Ganho;"\d+,\d\d";/.test(row)).length]).toEqual([
    25,
    won.length,
  ]);

  const figuresOf = ({ totals, byOrigin, byStore, bySeller }) => [
    totals,
    byOrigin,
    byStore,
    bySeller.find(({ name }) => name === 'Bia').wonValue,
  ];
  for (const path of [`/contacts/${tickets[0].contactId}`, `/users/${seller.id}`, `/stores/${store.id}`])
    await admin.delete(path);
  expect(figuresOf(await admin.get(`/sales-report?${scope}`))).toEqual(figuresOf(report));
  expect((await admin.get(`/deals?${scope}&figure=won`)).deals).toContainEqual(
    expect.objectContaining({ contactId: null, contactName: '' }),
  );
});
