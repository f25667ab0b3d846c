import { Company, MINUTE, Plan, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { givenPrompt } from '../support/ai.ts';
import { PERSON_COMING, talker } from '../support/bots.ts';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ settings: { BOT_QUIET_MS: '20' } });
const shop = await givenShop(product);
const { admin, agent, sales, line, companyId } = shop;
const parts = await shop.queue({ name: 'Peças', orderQueue: 9 });
const configure = (fields) => admin.put(`/whatsapp/${line.id}`, fields);
await configure({ queueIds: [sales.id, parts.id], greetingMessage: 'Olá!' });
afterEach(async () => {
  product.clock.reset();
  await configure({ promptId: null, timeToTransfer: 0, expiresTicket: 0 });
});

const WITH_PEOPLE = { queueId: sales.id, status: 'pending', chatbot: false };
const run = (statement) => query(sql([statement]));
const changePlan = async (changes) =>
  Plan.update(changes, { where: { id: (await Company.findByPk(companyId)).planId } });

it('shows the menu to a customer who comes straight back without ever having had a queue', async () => {
  await admin.put('/settings/returnWindow', { value: '60' });
  const caio = talker(product, shop);
  const menu = await caio.says('Oi');
  await admin.put(`/tickets/${(await caio.ticket()).id}`, { status: 'closed' });
  expect(await caio.says('Voltei')).toEqual(menu);
  await caio.says('vendas');
  expect(await caio.ticket()).toMatchObject(WITH_PEOPLE);
});

it.each([
  ['leaves the plan', () => changePlan({ useOpenAi: false })],
  [
    'is deleted with its queue',
    async ({ id, queueId }) => {
      await configure({ promptId: null });
      await admin.delete(`/prompt/${id}`);
      await admin.delete(`/queue/${queueId}`);
    },
  ],
])('gives agents a conversation whose prompt %s', async (name, disturb) => {
  await changePlan({ useOpenAi: true });
  const queueId = name.includes('queue') ? (await shop.queue()).id : sales.id;
  const prompt = await givenPrompt(shop, { name, queueId });
  const caio = talker(product, shop);
  expect(await caio.says('Oi')).toHaveLength(1);

  await disturb({ id: prompt.id, queueId });
  expect(await caio.says('E então?')).toEqual([PERSON_COMING]);
  expect(await agent.get(`/tickets/${(await caio.ticket()).id}`)).toMatchObject(WITH_PEOPLE);
});

it('gives agents the ticket of a bot that fails, or that may not speak', async () => {
  const [failed, locked] = [talker(product, shop), talker(product, shop)];
  await run(
    `ALTER TABLE messages ADD CONSTRAINT broken CHECK (1 / (origin <> 'bot')::integer = 1) NOT VALID`,
  );
  expect(await failed.says('Oi')).toEqual([]);
  await run('ALTER TABLE messages DROP CONSTRAINT broken');
  const { id } = await failed.ticket();
  expect(await agent.get(`/tickets/${id}`)).toMatchObject(WITH_PEOPLE);
  expect(
    await run(`SELECT failure FROM ticket_events WHERE ticket_id = ${id} AND kind = 'botFailed'`),
  ).toEqual([{ failure: { code: 'ERR_INTERNAL' } }]);

  await run(`UPDATE companies SET due_date = '2020-01-01' WHERE id = ${companyId}`);
  await locked.send('Oi');
  await expect
    .poll(() => run(`SELECT queue_id, chatbot FROM tickets WHERE id > ${id}`))
    .toEqual([{ queueId: sales.id, chatbot: false }]);
  await run(`UPDATE companies SET due_date = NULL WHERE id = ${companyId}`);
  expect(await locked.news()).toEqual([]);
});

it('queues, assigns and closes other tickets while one cannot be changed', async () => {
  const [broken, sound] = [talker(product, shop), talker(product, shop)];
  for (const customer of [broken, sound]) await customer.says('Oi');
  const { id } = await broken.ticket();
  /** Both tickets are due for a recurring job, which can do its work on the broken one only once it is mended. */
  async function despiteFault(start, outcome) {
    await run(`ALTER TABLE tickets ADD CONSTRAINT broken CHECK (id <> ${id}) NOT VALID`);
    await start();
    await expect.poll(sound.ticket).toMatchObject(outcome);
    expect(await broken.ticket()).not.toMatchObject(outcome);
    await run('ALTER TABLE tickets DROP CONSTRAINT broken');
    product.clock.advance(MINUTE);
    await expect.poll(broken.ticket).toMatchObject(outcome);
  }
  const afterAMinuteOf = (fields) => () => configure(fields).then(() => product.clock.advance(MINUTE));

  await despiteFault(afterAMinuteOf({ timeToTransfer: 1, transferQueueId: sales.id }), WITH_PEOPLE);
  await agent.listen();
  await despiteFault(() => admin.put(`/queue/${sales.id}`, { assignment: 'inTurn' }), { userId: agent.id });
  for (const customer of [broken, sound]) {
    await agent.post(`/messages/${(await customer.ticket()).id}`, { body: 'Está aí?' });
    await customer.news();
  }
  await despiteFault(afterAMinuteOf({ expiresTicket: 1, expiresInactiveMessage: 'Fim.' }), {
    status: 'closed',
  });
  expect([await broken.news(), await sound.news()]).toEqual([['Fim.'], ['Fim.']]);
});

it('says no farewell for a suspended company', async () => {
  const customer = talker(product, shop);
  await customer.says('vendas');
  const ticket = await agent.put(`/tickets/${(await customer.ticket()).id}`, { status: 'open' });
  await agent.post(`/messages/${ticket.id}`, { body: 'Está aí?' });
  await expect.poll(customer.inbox).toContain('Está aí?');
  await configure({ expiresTicket: 1, expiresInactiveMessage: 'Fim.' });
  const setActive = (active) => query(sql`UPDATE companies SET active = ${active} WHERE id = ${companyId}`);
  await setActive(false);
  product.clock.advance(2 * MINUTE);
  await expect
    .poll(() => query(sql`SELECT status FROM tickets WHERE id = ${ticket.id}`))
    .toEqual([{ status: 'closed' }]);
  await setActive(true);
  expect(await shop.textsIn(ticket)).not.toContain('Fim.');
});
