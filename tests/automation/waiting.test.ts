import { HOUR, MINUTE, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { givenCampaigner } from '../outreach/campaign.ts';
import { during } from '../support/ai.ts';
import { PERSON_COMING, talker } from '../support/bots.ts';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectSoon, givenFlow, look } from './waiting.ts';

const product = await startProduct({ settings: { BOT_QUIET_MS: '1' } });
const { clock } = product;
const { typebot } = product.integrations;
afterEach(clock.reset);

const alertsOf = async ({ admin }) =>
  (await admin.get('/alerts')).filter(({ kind }) => kind.startsWith('unseen'));

it('gives agents the customer of a flow that ends or fails in a queue with no members, and warns of it', async () => {
  const shop = await givenShop(product);
  const { admin, agent, sales, line } = shop;
  const empty = await shop.queue({ name: 'Agenda', integrationId: (await givenFlow(product, shop)).id });
  await admin.put(`/whatsapp/${line.id}`, { queueIds: [empty.id] });
  expect(await admin.get('/unstaffed')).toEqual({
    queues: [{ id: empty.id, name: 'Agenda' }],
    connections: [],
  });

  const [done, failed, slow] = [1, 2, 3].map(() => talker(product, shop));
  for (const customer of [done, failed, slow]) await customer.says('Oi');
  await done.says('Caio');
  during(typebot, { fault: 'down' });
  expect(await failed.says('Caio')).toEqual([PERSON_COMING]);
  for (const { ticket } of [done, failed])
    expect(await agent.get(`/tickets/${(await ticket()).id}`)).toMatchObject({
      queueId: sales.id,
      chatbot: false,
    });

  typebot.fault = null;
  clock.advance(11 * MINUTE);
  await expectSoon(slow.ticket).toMatchObject({ queueId: sales.id });
  expect(await slow.says('Caio')).toEqual(['Anotado']);
});

it('queues and assigns, after a wait, whoever stops at a menu, sends what cannot be read or says yes to a campaign', async () => {
  const shop = await givenCampaigner(product);
  const { admin, agent, sales, line } = shop;
  const parts = await shop.queue({ orderQueue: 2, assignment: 'inTurn' });
  await admin.put(`/queue/${sales.id}`, { orderQueue: 1, assignment: 'inTurn' });
  await admin.post('/queue-options', { queueId: parts.id, title: 'Pneus' });
  await admin.put(`/users/${agent.id}`, { queueIds: [sales.id, parts.id] });
  await admin.put(`/whatsapp/${line.id}`, { queueIds: [sales.id, parts.id], greetingMessage: 'Olá' });
  const customers = [1, 2, 3, 4].map(() => talker(product, shop));
  await customers[0].says('Oi');
  await customers[1].says('2');
  await customers[2].says('', { garbled: true });
  await shop.launch([customers[3]], { confirmation: true, confirmationMessage1: 'Posso?' });
  await until(() => customers[3].inbox().length > 0);
  await customers[3].says('sim');
  const places = async () =>
    (await Promise.all(customers.map(({ ticket }) => ticket()))).map(({ queueId, userId }) => [
      queueId,
      userId,
    ]);

  clock.advance(9 * MINUTE);
  await look();
  expect(await places()).toEqual([null, parts.id, null, null].map((queueId) => [queueId, null]));
  clock.advance(2 * MINUTE);
  await agent.listen();
  await expectSoon(places).toEqual(
    [sales.id, parts.id, sales.id, sales.id].map((queueId) => [queueId, agent.id]),
  );
});

it('alerts admins at once of customers whom no agent sees, and then moves those whom no person put there', async () => {
  const shop = await givenShop(product);
  const { admin, sales, line } = shop;
  const [only, board] = [await shop.queue(), await shop.queue({ name: 'Diretoria' })];
  const { ticket: kept } = await shop.attending();
  await admin.put(`/tickets/${kept.id}`, { queueId: board.id });
  await admin.put(`/whatsapp/${line.id}`, { queueIds: [only.id] });
  await admin.delete(`/queue/${only.id}`);
  expect((await admin.get('/unstaffed')).connections).toMatchObject([{ id: line.id }]);
  const customers = [talker(product, shop), talker(product, shop)];
  for (const customer of customers) await customer.says('Oi');

  const texts = async () =>
    (await alertsOf(shop)).map(({ title, text }) => `${title}: ${parseInt(text.split(':')[1])}`).toSorted();
  const inBoard = 'Nenhum atendente vê quem espera em Diretoria: 1';
  await expectSoon(texts).toEqual([inBoard, 'Nenhum atendente vê quem espera sem fila: 2']);
  clock.advance(11 * MINUTE);
  await expectSoon(texts).toEqual([inBoard]);
  for (const { ticket } of customers) expect((await ticket()).queueId).toBe(sales.id);
  expect(await admin.delete(`/alerts/${(await alertsOf(shop))[0].id}`)).toHaveLength(1);

  await admin.put(`/users/${admin.id}`, { queueIds: [board.id] });
  await expectSoon(texts).toEqual([]);
  await expect.poll(() => product.mail.received(admin.email)).toHaveLength(2);
});

it("keeps in sight the customers of a queue's last agent, and one given to a user who was just disabled", async () => {
  const shop = await givenShop(product);
  const { admin, agent } = shop;
  const support = await shop.queue();
  const [bia, leaving] = [await shop.user({ queueIds: [support.id] }), await shop.user()];
  const waiting = talker(product, shop);
  await waiting.says('Oi');
  const { ticket: held } = await shop.attending();
  await admin.delete(`/users/${agent.id}`);
  expect((await bia.get('/tickets?status=pending')).count).toBe(2);

  // As the race leaves it: the transfer saw an active user, and the disabling saw no ticket.
  await admin.put(`/tickets/${held.id}`, { userId: leaving.id });
  await query(sql`UPDATE users SET active = false WHERE id = ${leaving.id}`);
  await expectSoon(() => admin.get(`/tickets/${held.id}`)).toMatchObject({
    status: 'pending',
    queueId: support.id,
  });
});

it('resumes its recurring jobs after the clock has run ahead for a moment', async () => {
  const planned = async () =>
    (
      await query(
        sql`SELECT name FROM jobs WHERE company_id IS NULL AND due_at > ${new Date(Date.now() + 2 * HOUR)}`,
      )
    ).map(({ name }) => name);
  const shop = await givenShop(product);
  clock.advance(3 * HOUR);
  await expect.poll(planned).toContain('assignWaiting');
  clock.advance(-3 * HOUR);

  await shop.admin.put(`/queue/${shop.sales.id}`, { assignment: 'inTurn' });
  await shop.agent.listen();
  const caio = talker(product, shop);
  await caio.says('Oi');
  await until(async () => (await caio.ticket()).userId === shop.agent.id);
  expect(await planned()).not.toContain('assignWaiting');
});
