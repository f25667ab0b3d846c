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

it.each([
  ['(84) 98877-0101', '5584988770101'],
  ['084 98877-0102', '5584988770102'],
  ['0 21 84 98877-0103', '5584988770103'],
  ['+84 98877-0104', '84988770104'],
  ['84988770105@s.whatsapp.net', '84988770105'],
  ['5584988770106', '5584988770106'],
  ['55 (84) 98877-0107', '5584988770107'],
  ['14155550108', '14155550108'],
  ['4532123456', '4532123456'],
  ['11977770109', '5511977770109'],
])('sends what is addressed to %s to %s', async (number, meant) => {
  const customer = shop.customer('', meant);
  await system.post('/messages/send', { number, body: 'Olá' });
  await expect.poll(customer.inbox).toEqual(['Olá']);
});

it('refuses digits with two readings, naming both, unless just one of them is a contact', async () => {
  const [here, abroad] = [shop.customer('', '5584988770120'), shop.customer('', '84988770120')];
  const bare = { number: '84988770120', body: 'Olá' };
  for (const language of ['pt', 'en', 'es']) {
    const { status, body } = await send(bare).set('Accept-Language', language);
    expect([status, body.error]).toEqual([400, 'ERR_AMBIGUOUS_NUMBER']);
    expect(body.message).toMatch(/\+55 84 98877 0120 .+ \+84 988 770 120/);
  }
  await here.write('Oi');
  await send(bare).expect(200);
  await abroad.write('Xin chào');
  await send(bare).expect(400);
  expect([here.inbox(), abroad.inbox()]).toEqual([['Olá'], []]);

  const peruvian = shop.customer('', '51987654321');
  await peruvian.write('Hola');
  await send({ number: 51987654321, body: 'Buenas' }).expect(200);
  expect(peruvian.inbox()).toEqual(['Buenas']);
});

it('refuses a mistyped number, but answers a customer whose number no plan lists', async () => {
  for (const number of [
    '(84) 98877-01011',
    '(84) 98877-010',
    '+55 84 98877-01011',
    '1435552671',
    '22507123456',
  ])
    expect((await send({ number, body: 'Olá' })).body.error).toBe('ERR_MALFORMED_NUMBER');
  await shop.customer('', '22507123456').write('Bonjour');
  await send({ number: '22507123456', body: 'Olá' }).expect(200);
  await shop.customer('', '551435552671').write('Oi');
  await send({ number: '1435552671', body: 'Olá' }).expect(200);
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
