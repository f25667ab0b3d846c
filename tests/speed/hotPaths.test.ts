// What keeps the benchmark's figures, without timing anything.
import { query, queryOne, sql, sumTallies } from '@balcao/core';
import { expect, it } from 'vitest';
import { BIG_COMPANY, seed } from '../bench/data/seed.ts';
import { readCases } from '../bench/readCases.ts';
import { randomFrom } from '../rig/random.ts';
import { givenShop, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { scansOf, statementsDuring, transactionWith } from './statements.ts';

const TICKETS = 2000;
const LARGE_TABLES = /^(tickets|messages|contacts|identities|rounds|channel_keys)$/;
const MOST_STATEMENTS = { list: 5, search: 6, dashboard: 8, 'drill-down': 5, wall: 6 };

const product = await startProduct({ withWorker: false });
await seed(TICKETS, { smallCompanies: 2 });
const [admin, agent] = await Promise.all(
  [0, 1].map((n) => signIn(product, `${n}@company${BIG_COMPANY}.test`)),
);

const wholeScansIn = (scans) => scans.filter(({ table, isWhole }) => isWhole && LARGE_TABLES.test(table));

it.each([
  ['an admin', admin],
  ['an agent', agent],
])('serves each read of %s in a few statements, through indexes', async (_, caller) => {
  for (const [kind, cases] of Object.entries(await readCases(caller))) {
    for (const [name, path] of Object.entries(cases)) {
      // A new connection first sets itself up.
      const statements = (await statementsDuring(() => caller.get(path))).filter(
        ({ text }) => !text.startsWith('SET'),
      );
      const scans = (await Promise.all(statements.map((statement) => scansOf(statement)))).flat();
      const ticketsRead = scans.filter(({ table }) => table === 'tickets').map(({ rowsRead }) => rowsRead);
      const isEveryday = /^(waiting|resolved|counts|kanban lane)/.test(name);
      expect({
        name,
        isSeen: statements.length > 1,
        tooMany: statements.slice(MOST_STATEMENTS[kind]).map(({ text }) => text),
        wholeScans: wholeScansIn(scans),
        longScans: isEveryday ? ticketsRead.filter((count) => count > TICKETS / 4) : [],
      }).toEqual({ name, isSeen: true, tooMany: [], wholeScans: [], longScans: [] });
    }
  }
});

it.each(['revisao', 'amortecedor', 'silva'])(
  'finds every ticket with "%s" once, page by page',
  async (term) => {
    const holding = await query(sql`
    SELECT tickets.id FROM tickets JOIN contacts ON contacts.id = contact_id
    WHERE tickets.company_id = ${BIG_COMPANY} AND (fold(name) LIKE containing(${term})
      OR EXISTS (SELECT FROM messages WHERE ticket_id = tickets.id AND fold(body) LIKE containing(${term})))
    ORDER BY tickets.updated_at DESC, tickets.id DESC`);
    const search = (more) => admin.get(`/tickets?showAll=true&searchParam=${term}&${more}`);
    const found = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await search(`pageSize=100&cursor=${cursor}`);
      expect(page.isCountPartial ? holding.length : page.count).toBe(holding.length);
      found.push(...page.tickets.map(({ id }) => ({ id })));
      cursor = page.nextCursor;
    }
    expect(found).toEqual(holding);
    expect((await search('pageNumber=2&pageSize=10')).tickets).toMatchObject(holding.slice(10, 20));
  },
);

it('keeps every count right through any changes', async () => {
  const random = randomFrom(7);
  const idsIn = async (table) =>
    (await query(sql([`SELECT id FROM ${table} WHERE company_id = ${BIG_COMPANY} ORDER BY id`]))).map(
      ({ id }) => id,
    );
  const [tickets, tags, queues, users] = await Promise.all(['tickets', 'tags', 'queues', 'users'].map(idsIn));
  const changes = [
    (id) => ['PUT', `/tickets/${id}`, { status: random.pick(['open', 'pending', 'closed']) }],
    (id) => ['PUT', `/tickets/${id}`, { queueId: random.pick(queues), userId: random.pick(users) }],
    (id) => ['PUT', `/ticket-tags/${id}/${random.pick(tags)}`],
    (id) => ['PUT', `/tickets/${id}/snooze`, {}],
    (id) => ['POST', '/tags/sync', { ticketId: id, tags: [] }],
    (id) => ['DELETE', `/tickets/${id}`],
  ];
  const outcomes = [];
  for (let n = 0; n < 60; n++) {
    outcomes.push(await admin.outcome(...random.pick(changes)(random.pick(tickets.slice(-50)))));
    if (n % 25 === 0) await sumTallies.run();
  }
  for (const path of [`/tags/${tags[4]}`, `/queue/${queues[2]}`, `/users/${users[5]}`])
    await admin.delete(path);
  expect(outcomes.filter((outcome) => outcome === '200').length).toBeGreaterThan(30);

  for (const tagId of [undefined, ...tags]) {
    const real = await queryOne(sql`
      SELECT count(*) FILTER (WHERE status = 'pending' AND NOT is_snoozed) AS pending,
        count(*) FILTER (WHERE status = 'open' AND NOT is_snoozed) AS open,
        count(*) FILTER (WHERE status = 'closed') AS closed, count(*) FILTER (WHERE is_snoozed) AS snoozed
      FROM tickets WHERE company_id = ${BIG_COMPANY} AND (queue_id IS NULL OR queue_id = ANY(${queues.slice(0, 3)}))
        AND (${tagId}::bigint IS NULL OR id IN (SELECT ticket_id FROM ticket_tags WHERE tag_id = ${tagId}))`);
    const filter = `queueIds=[${queues.slice(0, 3)}]&tags=[${tagId ?? ''}]`;
    expect(await admin.get(`/tickets/counts?showAll=true&${filter}`)).toEqual(real);
  }
});

it('stores a message, either way, in a few statements, through indexes', async () => {
  await product.worker.start();
  const shop = await givenShop(product);
  const { customer } = await shop.attending();
  const ways = [
    [13, () => customer.write('Mais uma')],
    [8, () => shop.system.post('/messages/send', { number: customer.number, body: 'Aviso' })],
  ];
  for (const [most, send] of ways) {
    await until(async () => (await query(sql`SELECT FROM jobs WHERE company_id IS NOT NULL`)).length === 0);
    const statements = transactionWith(await statementsDuring(send), /INSERT INTO "messages"/);
    expect(statements.length).toBeLessThanOrEqual(most);
    const scans = await Promise.all(statements.map((statement) => scansOf(statement, { isRun: false })));
    expect(wholeScansIn(scans.flat())).toEqual([]);
  }
});
