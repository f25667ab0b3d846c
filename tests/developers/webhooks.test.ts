import { config, DAY, HOUR, MINUTE } from '@balcao/core';
import { Webhook } from 'standardwebhooks';
import { afterEach, expect, it, onTestFinished } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenCompany, givenShop, signIn, until } from '../support/given.ts';
import { asMedia, pdf } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';

const product = await startProduct({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
afterEach(product.clock.reset);

async function givenWebhook(admin, topics = ['message']) {
  const receiver = await startReceiver();
  const webhook = await admin.post('/webhooks', { url: receiver.url, topics });
  return {
    receiver,
    path: `/webhooks/${webhook.id}`,
    /** Throws for a request whose signature the specification's own library refuses. */
    events: (secret = webhook.secret) =>
      receiver.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers)),
    log: async () => (await admin.get(`/webhook-deliveries?webhookId=${webhook.id}`)).records,
  };
}

async function wait(admin, milliseconds) {
  product.clock.advance(milliseconds);
  Object.assign(admin, await signIn(product, admin.email));
}

it('signs the chosen events of its own company, with links that open the media', async () => {
  const [shop, other] = await Promise.all([givenShop(product), givenCompany(product)]);
  const all = await givenWebhook(shop.admin, ['message', 'status', 'ticket', 'connection']);
  const [few, foreign] = [await givenWebhook(shop.admin, ['connection']), await givenWebhook(other.admin)];
  const find = (type, check = () => true) =>
    until(() => all.events().find((event) => event.type === type && check(event.data)));

  const { customer, ticket } = await shop.attending('Olá ✓');
  await shop.agent.post('/ticket-notes', { ticketId: ticket.id, note: 'Entre nós' });
  const { id } = await shop.agent.post(`/messages/${ticket.id}`, { body: 'Bom dia' });
  await customer.send('', asMedia('document', pdf(), 'application/pdf'));
  expect((await find('message.received', ({ message }) => message.body)).data).toMatchObject({
    message: { body: 'Olá ✓' },
    ticket: { contact: { number: customer.number } },
  });
  expect((await find('ticket.accepted')).data.ticket.user.name).toBe('Rui');
  expect((await find('message.sent')).data.message.id).toBe(id);
  await find('message.status', (data) => data.id === id && data.status === 'delivered');

  const { mediaUrl } = (await find('message.updated', ({ message }) => message.mediaUrl)).data.message;
  const stranger = callerOf(product.url);
  expect((await stranger.download(mediaUrl)).body).toEqual(pdf());
  expect((await stranger.download(mediaUrl.replace('expires=1', 'expires=2'))).status).toBe(403);

  await shop.admin.delete(`/whatsappsession/${shop.line.id}`);
  await expect.poll(() => few.events()).toMatchObject([{ data: { connection: { status: 'DISCONNECTED' } } }]);
  expect(foreign.events()).toEqual([]);
  expect(JSON.stringify(all.events())).not.toContain('Entre nós');

  await shop.admin.delete(`/contacts/${ticket.contactId}/data`);
  expect(await all.log()).toMatchObject([{ type: 'connection.status' }]);
  product.clock.advance(DAY + MINUTE);
  expect((await stranger.download(mediaUrl)).status).toBe(403);
});

it('tries again with growing pauses under one id, across a restart, and then can be replayed', async () => {
  const { admin } = await givenCompany(product);
  const { receiver, path, events, log } = await givenWebhook(admin);
  receiver.answer = (response) =>
    response.writeHead(302, { location: receiver.url, 'retry-after': '120' }).end();
  const { id, messageId } = await admin.post(`${path}/test`);
  const afterAttempt = (count) =>
    until(async () => (await log()).find(({ attempts }) => attempts.length === count));

  const minutes = [];
  for (let attempt = 1; attempt <= 3; attempt++) {
    const { nextAttemptAt, attempts } = await afterAttempt(attempt);
    const pause = Date.parse(nextAttemptAt) - Date.parse(attempts.at(-1).at);
    minutes.push(Math.floor(pause / MINUTE));
    await product.worker.stop();
    if (attempt === 3) receiver.answer = (response) => response.writeHead(410).end();
    await wait(admin, pause);
    await product.worker.start();
  }
  expect(minutes).toEqual([2, 5, expect.toBeOneOf([30, 31, 32, 33])]);
  expect(await afterAttempt(4)).toMatchObject({ status: 'failed', nextAttemptAt: null });
  expect(await admin.get(path)).toMatchObject({ active: false, stoppedBecause: 'gone' });
  expect(await admin.outcome('POST', `/webhook-deliveries/${id}/replay`)).toBe('409 ERR_WEBHOOK_OFF');
  expect(await admin.get('/alerts')).toMatchObject([
    { kind: 'webhookStopped', text: expect.stringContaining('HTTP 410') },
  ]);
  await expect
    .poll(() => product.mail.received(admin.email))
    .toMatchObject([{ subject: expect.stringContaining('foi desligado') }]);

  receiver.answer = (response) => response.end();
  await admin.put(path, { active: true });
  expect(await admin.get('/alerts')).toEqual([]);
  expect(await admin.post(`${path}/replay`)).toEqual({ count: 1 });
  expect((await afterAttempt(5)).status).toBe('delivered');
  expect(events()).toHaveLength(5);
  expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id']))).toEqual(
    new Set([messageId]),
  );
});

it('signs with both secrets for a day after a rotation', async () => {
  const { admin } = await givenCompany(product);
  const { receiver, path, events } = await givenWebhook(admin);
  const { secret } = await admin.post(`${path}/secret`);
  await admin.post(`${path}/test`);
  await expect.poll(() => [events().length, events(secret).length]).toEqual([1, 1]);

  await wait(admin, 25 * HOUR);
  await admin.post(`${path}/test`);
  await until(() => receiver.requests.length === 2);
  expect(events(secret)).toHaveLength(2);
  expect(events).toThrow('No matching signature');
});

it("lets no silent endpoint hold another's deliveries back, in its own company or any other", async () => {
  const [slow, quick] = await Promise.all([givenCompany(product), givenCompany(product)]);
  const stuck = await givenWebhook(slow.admin);
  stuck.receiver.answer = () => {};
  await Promise.all(Array.from({ length: 90 }, () => slow.admin.post(`${stuck.path}/test`)));
  for (const { admin } of [slow, quick]) {
    const working = await givenWebhook(admin);
    await admin.post(`${working.path}/test`);
    await expect.poll(() => working.events()).toHaveLength(1);
  }
  // None has timed out yet, so the others did not wait for a place.
  expect(stuck.receiver.requests).toHaveLength(8);
  await slow.admin.delete(stuck.path);
});

it('calls no private address unless it is allowed, and says so in the log', async () => {
  const { admin } = await givenCompany(product);
  const { receiver, path, log } = await givenWebhook(admin);
  config().OUTBOUND_ALLOW_HOSTS = '';
  onTestFinished(() => void (config().OUTBOUND_ALLOW_HOSTS = '127.0.0.1'));
  await admin.post(`${path}/test`);

  await expect.poll(async () => (await log())[0].attempts[0]?.error.code).toBe('ERR_OUTSIDE_PRIVATE');
  expect(receiver.requests).toEqual([]);
  expect((await admin.attempt('PUT', path, { url: 'ftp://a' })).body.fields.url).toMatch(/https:\/\//);
});
