import { query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { spawnWorker } from './workerProcess.ts';

const COUNT = 200;
const BETWEEN_KILLS = 28;

const product = await startProduct({ withWorker: false });
const { whatsapp } = product;
let worker = spawnWorker(product);
const shop = await givenShop(product);

const numbered = (prefix) => Array.from({ length: COUNT }, (_, n) => `${prefix} ${n}`);

/** Kills the worker in the very tick in which the fake server sees `event`, and starts another. */
const killAt = (event) =>
  new Promise((resolve) => whatsapp.events.once(event, () => resolve(worker.kill()))).then(() => {
    worker = spawnWorker(product);
  });

it(
  'loses and repeats none of 200 messages each way through seven SIGKILLs',
  { timeout: 300_000 },
  async () => {
    const { customer, ticket } = await shop.attending('Oi');
    const [incoming, outgoing] = [numbered('in'), numbered('out')];
    // As a receipt leaves, WhatsApp forgets the message. As a message leaves, its key is not stored yet.
    const moments = ['receipt', 'outgoing', 'receipt', 'receipt', 'outgoing', 'receipt', 'outgoing'];
    let kills = Promise.resolve();

    for (let n = 0; n < COUNT; n++) {
      if (n % BETWEEN_KILLS === BETWEEN_KILLS - 10) kills = killAt(moments.shift());
      await Promise.all([
        customer.send(incoming[n]),
        shop.agent.post(`/messages/${ticket.id}`, { body: outgoing[n] }),
      ]);
      // Keeps both directions in step, so that both are busy at every kill.
      await until(() => customer.inbox().length > n - 6);
    }
    await kills;
    expect(moments).toEqual([]);

    const stored = (fromMe) =>
      query(sql`SELECT body, ack FROM messages WHERE from_me = ${fromMe} ORDER BY sent_at, id`);
    await expect.poll(async () => (await stored(false)).map(({ body }) => body)).toEqual(['Oi', ...incoming]);
    await expect.poll(() => stored(true)).toEqual(outgoing.map((body) => ({ body, ack: 2 })));
    expect(customer.inbox()).toEqual(outgoing);
    expect(await customer.tickets()).toMatchObject([{ unreadMessages: COUNT + 1 }]);
  },
);

it('hands a frozen worker’s number to another, and lets the first write nothing when it wakes', async () => {
  const { customer, ticket } = await shop.attending('Oi');
  const frozen = worker;
  frozen.freeze();
  await customer.send('enquanto parado');
  await shop.agent.post(`/messages/${ticket.id}`, { body: 'uma vez' });
  worker = spawnWorker(product);
  await expect.poll(customer.inbox, { timeout: 60_000 }).toEqual(['uma vez']);

  const live = await shop.admin.listen();
  frozen.thaw();
  await until(async () => (await query(sql`SELECT id FROM live_workers`)).length === 2);
  await customer.write('depois');
  await shop.agent.post(`/messages/${ticket.id}`, { body: 'fim' });

  await expect.poll(customer.inbox).toEqual(['uma vez', 'fim']);
  expect((await shop.textsIn(ticket)).toSorted()).toEqual([
    'Oi',
    'depois',
    'enquanto parado',
    'fim',
    'uma vez',
  ]);
  expect(live.of('whatsappSession')).toEqual([]);
});
