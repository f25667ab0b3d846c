import { HOUR, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenShop, newNumber } from '../support/given.ts';
import { pdf, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, system, line } = shop;
afterEach(product.clock.reset);

const send = (body, key?) =>
  system.attempt('POST', '/messages/send', body).set(key ? { 'Idempotency-Key': key } : {});

it('takes a burst whole, each message once, though some of it is refused or repeated', async () => {
  const [customer, blocked] = [shop.customer(), shop.customer()];
  const { contactId } = await blocked.write('Oi');
  await query(sql`UPDATE contacts SET is_blocked = true WHERE id = ${contactId}`);
  await customer.write('Oi');
  const texts = Array.from({ length: 12 }, (_, n) => `Aviso ${n}`);
  const answers = await Promise.all(
    texts.flatMap((body) => [
      send({ number: customer.number, body }, body),
      send({ number: blocked.number, body }),
      send({ number: customer.number, body }, body),
    ]),
  );
  expect(answers.map(({ body }) => body.error)).toEqual(
    texts.flatMap(() => [undefined, 'ERR_CONTACT_BLOCKED', undefined]),
  );
  await expect.poll(() => customer.inbox().toSorted()).toEqual(texts.toSorted());
});

it("sends files with a caption, as Whaticket's callers write them", async () => {
  const customer = shop.customer();
  const files = [
    { name: 'boleto nº 3.pdf', bytes: pdf(), type: 'application/pdf' },
    { name: 'foto.png', bytes: picture() },
  ];
  const fields = {
    number: `${customer.number}@s.whatsapp.net`,
    body: 'Segue',
    closeTicket: 'false',
    queueId: '',
  };
  const { body } = await system.upload('/messages/send', 'medias', files, fields);
  expect(body).toMatchObject({ mensagem: 'Mensagem enviada', ids: [expect.any(Number), body.id] });
  await system.upload('/messages/send', 'medias', [files[0]], { number: customer.number });

  await expect
    .poll(() => product.whatsapp.received(customer.number))
    .toMatchObject([
      { text: 'Segue', media: { fileName: 'boleto nº 3.pdf' } },
      { text: '', media: { mimetype: 'image/png' } },
      { text: '', media: { fileName: 'boleto nº 3.pdf' } },
    ]);
  expect((await send({ number: customer.number, body: ' ' })).body.fields).toEqual({ body: 'Obrigatório' });
});

it('resolves a ticket in progress only with closeTicket', async () => {
  const { customer, ticket } = await shop.attending();
  const statuses = [];
  for (const closeTicket of [undefined, 0, true]) {
    await send({ number: customer.number, body: 'Aviso', closeTicket });
    statuses.push((await admin.get(`/tickets/${ticket.id}`)).status);
  }
  expect(statuses).toEqual(['open', 'open', 'closed']);
  await expect.poll(customer.inbox).toHaveLength(3);
});

it('sends once for an Idempotency-Key, however it is repeated', async () => {
  const customer = shop.customer();
  const request = { number: customer.number, body: 'Código 7314' };
  const answers = await Promise.all([1, 2, 3, 4].map(() => send(request, 'pedido-1')));
  answers.push(await send(request, 'pedido-1'));
  expect(new Set(answers.map(({ body }) => body.id))).toEqual(new Set([expect.any(Number)]));
  expect((await send({ ...request, body: 'Outro' }, 'pedido-1')).body.error).toBe(
    'ERR_IDEMPOTENCY_KEY_REUSED',
  );
  expect((await send(request, 'k'.repeat(256))).body.error).toBe('ERR_VALIDATION');

  await send({ ...request, body: 'Fim' }, 'pedido-2');
  await expect.poll(customer.inbox).toEqual(['Código 7314', 'Fim']);
});

it('tells how far a message has come, or why it failed', async () => {
  const [customer, refusing] = [shop.customer(), newNumber()];
  const { id } = (await send({ number: customer.number, body: 'Olá' })).body;
  const statusOf = (messageId) => system.get(`/messages/status/${messageId}`);
  await expect
    .poll(() => statusOf(id))
    .toMatchObject({ status: 'delivered', number: customer.number, error: null });
  await product.whatsapp.read({
    from: customer.number,
    to: line.number,
    id: product.whatsapp.received(customer.number)[0].id,
  });
  await expect.poll(() => statusOf(id)).toMatchObject({ status: 'read' });

  await product.whatsapp.setFaults({ number: refusing, refuseWith: 463 });
  const { ids } = (await send({ number: refusing, body: 'Olá' })).body;
  await expect
    .poll(() => statusOf(ids[0]))
    .toMatchObject({ status: 'failed', error: 'ERR_WAPP_CANNOT_START_CHAT' });
});

it('lets the old token work for as long as a rotation allows', async () => {
  const rotate = async (graceHours) =>
    callerOf(product.url, (await admin.post(`/whatsapp/${line.id}/token`, { graceHours })).token);
  const opens = (...callers) =>
    Promise.all(
      callers.map(async (caller) => (await caller.attempt('POST', '/messages/send', {})).status !== 401),
    );

  const second = await rotate(1);
  expect(await opens(system, second)).toEqual([true, true]);
  expect(await admin.outcome('POST', '/whatsapp', { name: 'Outra', token: system.token })).toBe(
    '400 ERR_DUPLICATED_TOKEN',
  );
  product.clock.advance(HOUR);
  expect(await opens(system, second)).toEqual([false, true]);
  product.clock.reset();

  const third = await rotate(0);
  expect(await opens(system, second, third)).toEqual([false, false, true]);
  const fourth = await rotate(24);
  await admin.put(`/whatsapp/${line.id}`, { token: '' });
  expect(await opens(third, fourth)).toEqual([false, false]);
});
