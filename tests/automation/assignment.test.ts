import { expect, it } from 'vitest';
import { talker } from '../support/bots.ts';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();

it('assigns a ticket once its bot has finished, among those who are there and have room', async () => {
  const shop = await givenShop(product);
  const { admin, agent: rui } = shop;
  const queue = await shop.queue({ name: 'Peças', assignment: 'inTurn', ticketsPerAgent: 2 });
  await admin.post('/queue-options', { queueId: queue.id, title: 'Pneus', message: 'Um instante.' });
  await admin.put(`/whatsapp/${shop.line.id}`, { queueIds: [queue.id] });
  const [bia, offline] = [await shop.user({ name: 'Bia' }), await shop.user({ name: 'Zeca' })];
  for (const { id } of [rui, bia, offline]) await admin.put(`/users/${id}`, { queueIds: [queue.id] });
  await Promise.all([rui.listen(), bia.listen()]);

  const holder = (customer) => expect.poll(async () => (await customer.ticket()).userId);
  async function arrive(customer = talker(product, shop)) {
    await customer.says('1');
    if ((await customer.ticket()).chatbot) await customer.says('1');
    return customer;
  }

  const choosing = talker(product, shop);
  await choosing.says('Oi');
  const first = await arrive();
  await holder(first).toBe(rui.id);
  const second = await arrive();
  await holder(second).toBe(bia.id);
  expect(await choosing.ticket()).toMatchObject({ status: 'pending', chatbot: true });

  // It is Rui's turn, but Bia served this customer.
  await bia.put(`/tickets/${(await second.ticket()).id}`, { status: 'closed' });
  await arrive(second);
  await holder(second).toBe(bia.id);

  expect(await rui.put('/availability', { isAway: true })).toEqual({ isAway: true });
  const [third, fourth] = [await arrive(), await arrive()];
  await holder(third).toBe(bia.id);

  // Bia makes room, and does not get back what she returned.
  await bia.put(`/tickets/${(await third.ticket()).id}`, { status: 'pending' });
  await holder(fourth).toBe(bia.id);
  expect((await third.ticket()).status).toBe('pending');
  await rui.put('/availability', { isAway: false });
  await holder(third).toBe(rui.id);
});
