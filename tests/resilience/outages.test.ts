import { openCore, query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenShop, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product, { queueIds: [], greetingMessage: 'Bem-vindo' });
const { admin } = shop;

const health = async () => (await callerOf(product.url).attempt('GET', '/health')).body;

it('is healthy only with a worker', async () => {
  expect(await health()).toEqual({ status: 'ok', disk: 'ok' });
  await product.worker.stop();
  await expect
    .poll(health)
    .toMatchObject({ error: 'ERR_UNAVAILABLE', message: expect.stringContaining('worker') });
  await product.worker.start();
  expect(await health()).toEqual({ status: 'ok', disk: 'ok' });
});

it('keeps receiving and sending while Redis is away, and catches up when it returns empty', async () => {
  const live = await admin.listen();
  const customer = shop.customer();
  await product.redis.stop();
  await expect.poll(health).toMatchObject({ message: expect.stringContaining('Redis') });
  const ticket = await customer.write('Sem Redis');
  await admin.post(`/messages/${ticket.id}`, { body: 'Mesmo assim' });
  await expect.poll(customer.inbox).toEqual(['Mesmo assim']);
  const unanswered = shop.customer();
  await unanswered.write('Alguém?');
  expect(await signIn(product, shop.agent.email)).toMatchObject({ name: 'Rui' });

  await product.redis.start();
  await expect.poll(() => live.of('gap')).not.toEqual([]);
  await expect.poll(unanswered.inbox).toEqual(['Bem-vindo']);
  // Each of Redis's clients comes back in its own time, and an event before the last is covered by another gap.
  await until(() => customer.write('De volta').then(() => live.of('ticket').length > 0), { interval: 300 });
  await expect.poll(() => live.of('ticket').at(-1)).toMatchObject({ ticket: { lastMessage: 'De volta' } });
});

it.each(['arrivals', 'messages'])(
  'loses no message while the table of %s cannot be written',
  async (table) => {
    const customer = shop.customer();
    const ticket = await customer.write('antes');
    await until(() => customer.inbox().length === 1);
    const run = (statement) => query(sql([statement]));
    await run(`CREATE SEQUENCE refusals_${table}`);
    await run(
      `ALTER TABLE ${table} ADD CONSTRAINT broken CHECK (nextval('refusals_${table}') < 0) NOT VALID`,
    );
    await customer.send('um');
    await customer.send('dois');
    await until(async () => (await run(`SELECT is_called FROM refusals_${table}`))[0].isCalled);
    await run(`ALTER TABLE ${table} DROP CONSTRAINT broken`);

    await expect.poll(() => shop.textsIn(ticket)).toEqual(['antes', 'Bem-vindo', 'um', 'dois']);
  },
);

it('shows as unsupported a message whose content can never be stored', async () => {
  await query(sql`ALTER TABLE messages ADD CHECK (media_type <> 'poll')`);
  const ticket = await shop
    .customer()
    .write(undefined, { poll: { name: 'Cor?', options: ['Azul', 'Preta'] } });
  expect((await shop.messagesIn(ticket))[0]).toMatchObject({ mediaType: 'unsupported', body: 'Cor?' });
});

it('carries on after the database drops every connection', async () => {
  const customer = shop.customer();
  await query(
    sql`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`,
  );
  await customer.send('Ainda aí?');
  await expect.poll(customer.inbox).toEqual(['Bem-vindo']);
  await expect.poll(health).toEqual({ status: 'ok', disk: 'ok' });
});

it('refuses to start with a wrong setting', async () => {
  await expect(openCore({ ...product.environment, PORT: 'abc', REDIS_URL: '' })).rejects.toThrow(
    /PORT: .*; REDIS_URL: is not set/,
  );
});
