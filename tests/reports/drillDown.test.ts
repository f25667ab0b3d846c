import { figures } from '@balcao/contracts';
import { DAY, query, scheduleWeeklySummaries, sql, transaction } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { callerOf } from '../support/caller.ts';
import { givenShop, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenStore } from '../support/roles.ts';

const product = await startProduct({ settings: { PUBLIC_URL: 'https://balcao.example.test' } });
afterEach(product.clock.reset);
const shop = await givenShop(product);
const { admin, agent, sales, line } = shop;
const store = await givenStore(shop, 'Centro');
const workshop = await shop.queue({ name: 'Oficina', storeId: store.id });
const lead = await shop.user({
  name: 'Lia',
  profile: 'supervisor',
  queueIds: [sales.id, workshop.id],
  storeIds: [store.id],
});
const leaver = await shop.user({ name: 'Zeca' });

// A past fortnight of conversations whose tickets are gone, and a few that are still here.
const random = randomFrom(7);
const maybe = (value) => (random.chance(0.8) ? value : null);
for (let n = 1; n <= 150; n++) {
  const start = Date.now() - 2 * 3_600_000 - random.below(14 * DAY);
  const after = (seconds) => new Date(start + random.below(seconds) * 1000);
  const place = [
    random.pick([agent.id, lead.id, leaver.id, null]),
    random.pick([sales.id, workshop.id, null]),
    line.id,
  ];
  await query(sql`
    INSERT INTO rounds (company_id, ticket_id, contact_id, user_id, queue_id, connection_id, started_at, accepted_at, replied_at, closed_at,
      by_customer, rating, reply_target, reason)
    VALUES (${shop.companyId}, ${1e6 + n}, ${1e6 + random.below(120)}, ${place[0]}, ${place[1]}, ${place[2]}, ${new Date(start)}, ${maybe(after(300))},
      ${maybe(after(900))}, ${new Date(start + 3_600_000)}, ${random.chance(0.9)}, ${maybe(1 + random.below(3))}, ${maybe(5)}, ${random.pick(['', 'Venda', 'venda', 'Dúvida'])})`);
}
const { ticket: attended } = await shop.attending('Oi', '=Ana Prado');
await shop.customer().write('Oi');

const behind = (viewer, figure, all = [], more = '') =>
  viewer.get(
    `/dashboard/conversations?days=10&figure=${figure}&filter=${encodeURIComponent(JSON.stringify({ all }))}${more}`,
  );
const is = (field, value) => (value ? { field, op: 'is', value } : { field, op: 'isEmpty' });

async function everyRow(viewer, figure) {
  const rows = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await behind(viewer, figure, [], `&cursor=${cursor}`);
    rows.push(...page.conversations);
    cursor = page.nextCursor;
  }
  return rows;
}

it('keeps the figures by agent, queue and store when those are deleted', async () => {
  const doomed = await shop.queue({ name: 'Antiga', storeId: store.id });
  await query(sql`UPDATE rounds SET queue_id = ${doomed.id} WHERE ticket_id > 1000130`);
  const read = () =>
    Promise.all(['user', 'queue', 'store'].map((by) => admin.get(`/dashboard/breakdown?days=10&by=${by}`)));
  const before = await read();
  await admin.delete(`/users/${leaver.id}`);
  await admin.delete(`/queue/${doomed.id}`);
  expect(await read()).toEqual(
    before.map((rows) => rows.map((row) => ({ ...row, isDeleted: ['Zeca', 'Antiga'].includes(row.name) }))),
  );
  expect(before.map((rows) => rows.length)).toEqual([4, 4, 2]);
});

it.each([
  ['an admin', admin],
  ["a store's supervisor", lead],
  ['an agent', agent],
])('opens behind every figure of %s the conversations that it was worked out from', async (_who, viewer) => {
  const { counters, counts, closingReasons, heatMap } = await viewer.get('/dashboard?days=10');
  const rows = {};
  for (const figure of figures) {
    rows[figure] = await everyRow(viewer, figure);
    expect(
      [new Set(rows[figure].map(({ id }) => id)).size, (await behind(viewer, figure)).count],
      `for ${figure}`,
    ).toEqual([counts[figure], counts[figure]]);
  }
  const waiting = (await viewer.get('/tickets?status=pending&showAll=true&pageSize=200')).tickets;
  expect(waiting.map(({ uuid }) => uuid)).toEqual(
    expect.arrayContaining(rows.supportPending.map(({ ticket }) => ticket?.uuid)),
  );
  expect([...rows.supportPending, ...rows.supportHappening].filter(({ closedAt }) => closedAt)).toEqual([]);
  for (const figure of [
    'supportHappening',
    'supportPending',
    'supportStarted',
    'supportFinished',
    'leads',
    'ratings',
  ])
    expect(counts[figure]).toBe(counters[figure]);
  const mean = (figure, valueOf) =>
    rows[figure].reduce((sum, row) => sum + valueOf(row), 0) / rows[figure].length;
  expect(mean('satisfaction', ({ rating }) => Number(rating > 1))).toBeCloseTo(counters.satisfaction);
  expect(mean('withinTarget', ({ isWithinTarget }) => Number(isWithinTarget))).toBeCloseTo(
    counters.withinTarget,
  );
  expect(mean('avgWaitTime', ({ waitSeconds }) => waitSeconds / 60)).toBeCloseTo(counters.avgWaitTime);
  expect(mean('avgSupportTime', ({ supportSeconds }) => supportSeconds / 60)).toBeCloseTo(
    counters.avgSupportTime,
  );

  for (const by of ['user', 'queue', 'connection', 'store'])
    for (const row of await viewer.get(`/dashboard/breakdown?days=10&by=${by}`))
      for (const figure of ['supportStarted', 'supportFinished', 'firstReplyMedian', 'satisfaction'])
        expect((await behind(viewer, figure, [is(by, row.id)])).count, `${by} ${row.name} ${figure}`).toBe(
          row.counts[figure],
        );
  for (const { reason, total } of closingReasons)
    expect((await behind(viewer, 'supportFinished', [is('reason', reason)])).count).toBe(total);
  const busiest = Math.max(...heatMap.flat());
  const cell = heatMap.flat().indexOf(busiest);
  const when = [{ field: 'hour', op: 'is', value: cell % 24 }, is('weekday', Math.floor(cell / 24) + 1)];
  expect((await behind(viewer, 'supportStarted', when)).count).toBe(busiest);
  const { data, total } = (await viewer.get('/dashboard/ticketsDay?days=10')).data[3];
  expect(
    (await behind(viewer, 'supportStarted', [is('startedAt', data.split('/').toReversed().join('-'))])).count,
  ).toBe(total);
});

it('exports a row for each conversation, with numbers only for those who may export contacts', async () => {
  const linesOf = async (viewer) =>
    (await viewer.download('/dashboard/conversations/export?days=10')).body.toString().trim().split('\r\n');
  const [header, ...rows] = await linesOf(admin);
  expect(header).toContain('Protocolo;Contato;Número;Atendente;Fila;Loja');
  expect(rows).toHaveLength((await admin.get('/dashboard?days=10')).counters.supportStarted);
  expect(rows[1]).toMatch(
    new RegExp(`^'${attended.protocol};'=Ana Prado;'${attended.contact.number};Rui;Vendas;;`),
  );
  expect((await linesOf(lead))[0]).not.toContain('Número');
});

it('shows a ticket that is hidden or deleted as a row with no person', async () => {
  const newest = async () => (await behind(agent, 'supportFinished')).conversations[0];
  await agent.put(`/tickets/${attended.id}`, { status: 'closed' });
  const { id, ticket } = await newest();
  expect(ticket).toEqual({ uuid: attended.uuid, protocol: attended.protocol, contactName: '=Ana Prado' });
  await admin.put(`/tickets/${attended.id}`, { status: 'open' });
  expect(await newest()).toMatchObject({ id, ticket: null, userName: 'Rui' });
  await admin.delete(`/contacts/${attended.contactId}/data`);
  expect((await behind(admin, 'supportFinished')).conversations[0]).toMatchObject({ id, ticket: null });
});

it('mails those who supervise their own figures each Monday, until they stop it', async () => {
  const schedule = () => transaction(() => scheduleWeeklySummaries.run());
  const summariesOf = ({ email }) =>
    product.mail.received(email).filter(({ subject }) => subject.includes('semana'));
  await query(
    sql`UPDATE rounds SET started_at = started_at + interval '7 days', closed_at = closed_at + interval '7 days' WHERE ticket_id > 1000075`,
  );
  await schedule();
  product.clock.advance(7 * DAY);
  await schedule();
  await schedule();
  for (const reader of [admin, lead]) {
    const { text } = await until(() => summariesOf(reader)[0]);
    const { counters } = await (
      await signIn(product, reader.email)
    ).get(`/dashboard${/\/(\?date_from\S+)/.exec(text)[1]}`);
    expect(text).toContain(`Iniciados: ${counters.supportStarted} (semana anterior`);
  }
  expect([admin, lead, agent].map((reader) => summariesOf(reader).length)).toEqual([1, 1, 0]);

  const visitor = callerOf(product.url);
  const stop = /<https:\/\/balcao.example.test\/api(.*)>/.exec(summariesOf(lead)[0].unsubscribe)[1];
  expect(await visitor.outcome('POST', stop.replace(`=${lead.id}.`, `=${admin.id}.`))).toBe(
    '400 ERR_INVALID_STOP_LINK',
  );
  await visitor.attempt('POST', stop).type('form').send('List-Unsubscribe=One-Click').expect(200);
  await (await signIn(product, agent.email)).put('/weekly-summary', { isWanted: true });
  await schedule();
  product.clock.advance(7 * DAY);
  await schedule();
  await expect
    .poll(() => [admin, lead, agent].map((reader) => summariesOf(reader).length))
    .toEqual([2, 1, 1]);
});
