import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import fs from 'node:fs';
import {
  alertOfDownConnections,
  DAY,
  expireMedia,
  MINUTE,
  openCore,
  pruneFiles,
  query,
  settingNames,
  sql,
  transaction,
} from '@balcao/core';
import ece from 'http_ece';
import request from 'supertest';
import { afterEach, expect, it } from 'vitest';
import { givenShop, signIn, until } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';

const METRICS_TOKEN = 'a-token-for-prometheus';
const product = await startProduct({
  settings: { METRICS_TOKEN, MEDIA_RETENTION_DAYS: '30', OUTBOUND_ALLOW_HOSTS: '127.0.0.1' },
});
const shop = await givenShop(product);
const { admin, agent, line } = shop;
afterEach(product.clock.reset);

/** A browser's subscription at a push service that decrypts what it is sent. */
async function subscribe(caller) {
  const service = await startReceiver();
  const [privateKey, authSecret] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret.toString('base64url') };
  await caller.put('/push/subscription', { endpoint: service.url, keys });
  const decrypt = ({ bytes }) =>
    JSON.parse(ece.decrypt(bytes, { version: 'aes128gcm', privateKey, authSecret }));
  return Object.assign(service, { notices: () => service.requests.map(decrypt) });
}

const allPushed = () =>
  until(async () => (await query(sql`SELECT FROM jobs WHERE name = 'pushMessage'`)).length === 0);

it('pushes a message to those whom it concerns, signed and encrypted, until they leave', async () => {
  const [leaver, stranger] = [await shop.user({ queueIds: [shop.sales.id] }), await shop.user()];
  const [ruis, admins, leavers, strangers] = await Promise.all(
    [agent, admin, leaver, stranger].map(subscribe),
  );
  const ana = shop.customer('Ana');
  const { id, uuid } = await ana.write('Tem a azul?');
  await allPushed();
  const first = { title: 'Ana', body: 'Tem a azul?', uuid };
  expect([ruis, admins, leavers, strangers].map(({ notices }) => notices())).toEqual([
    [first],
    [first],
    [first],
    [],
  ]);

  const [, signed, signature, key] = /t=(.+)\.(.+), k=(.+)/.exec(ruis.requests[0].headers.authorization);
  expect(await agent.get('/push/key')).toEqual({ publicKey: key });
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const signer = {
    key: createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } }),
    dsaEncoding: 'ieee-p1363',
  };
  expect(verify('sha256', Buffer.from(signed), signer, Buffer.from(signature, 'base64url'))).toBe(true);

  await leaver.delete('/auth/logout');
  admins.answer = (response) => response.writeHead(410).end();
  await ana.write('Alô?');
  await allPushed();
  await agent.put(`/tickets/${id}`, { status: 'open' });
  await ana.write(undefined, {
    media: { kind: 'image', base64: picture().toString('base64'), mimetype: 'image/png' },
  });
  await allPushed();
  expect(ruis.notices().map(({ body }) => body)).toEqual(['Tem a azul?', 'Alô?', 'Nova mensagem']);
  expect([admins, leavers].map(({ requests }) => requests.length)).toEqual([2, 1]);
  expect(await query(sql`DELETE FROM push_subscriptions RETURNING endpoint`)).toHaveLength(2);
});

it('pushes a transfer, with its note, to whoever gets the ticket', async () => {
  const { ticket } = await shop.attending('Oi', 'Bia');
  const lia = await shop.user({ queueIds: [shop.sales.id] });
  const [lias, admins] = [await subscribe(lia), await subscribe(shop.admin)];
  await shop.agent.put(`/tickets/${ticket.id}`, { userId: lia.id, note: 'Quer financiar' });
  await expect
    .poll(lias.notices)
    .toEqual([{ title: 'Bia', body: 'Transferido por Rui: Quer financiar', uuid: ticket.uuid }]);
  expect(admins.notices()).toEqual([]);
  await query(sql`DELETE FROM push_subscriptions`);
});

it('gives its metrics only for the token, and names each request', async () => {
  const scrape = (token) => request(product.url).get('/metrics').auth(token, { type: 'bearer' });
  const listed = await admin
    .attempt('GET', '/tickets?searchParam=segredo')
    .set('X-Request-Id', 'from-the-proxy');
  expect(listed.headers['x-request-id']).toBe('from-the-proxy');
  const refused = await scrape(admin.token).set('X-Request-Id', '<b>').expect(401);
  expect(refused.headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);

  const { text } = await scrape(METRICS_TOKEN).expect(200);
  expect(text).toContain('balcao_connections{status="CONNECTED"} 1');
  expect(text).toContain('balcao_workers 1');
  expect(text).toMatch(/balcao_backlog\{kind="outbox"\} \d/);
  expect(text).toContain('balcao_request_seconds_count{method="GET",route="/tickets",status="200"}');
  expect(text).not.toContain('segredo');
});

it('removes the files of old messages, and keeps their words', async () => {
  const media = { kind: 'image', base64: picture().toString('base64'), mimetype: 'image/png' };
  const ticket = await shop.customer().write('Minha moto', { media });
  const read = async () => (await shop.messagesIn(ticket))[0];
  const { mediaUrl, id } = await until(async () => (await read()).mediaUrl && read());
  async function tidyAfter(days) {
    product.clock.advance(days * DAY);
    for (const job of [expireMedia, pruneFiles]) await transaction(() => job.run());
    product.clock.reset();
  }
  // The worker would take the same days for the end of every session.
  await product.worker.stop();
  await tidyAfter(29);
  await admin.download(mediaUrl).expect(200);
  await tidyAfter(31);
  await product.worker.start();
  expect(await read()).toMatchObject({ body: 'Minha moto', mediaUrl: null, failure: 'ERR_MEDIA_EXPIRED' });
  await admin.download(mediaUrl).expect(404);
  expect(await admin.outcome('POST', `/messages/${id}/retry`)).toBe('404 ERR_MEDIA_EXPIRED');
});

it('writes to the admins once when a number stays down, but not when it was disconnected on purpose', async () => {
  const spare = await shop.connection();
  await admin.delete(`/whatsappsession/${spare.id}`);
  await until(() => product.whatsapp.isOnline(line.number));
  await until(async () => (await admin.get(`/whatsapp/${line.id}`)).status === 'CONNECTED');
  await product.whatsapp.setFaults({ number: line.number, offline: true });
  await until(async () => (await admin.get(`/whatsapp/${line.id}`)).status !== 'CONNECTED');
  async function subjectsAfter(minutes) {
    product.clock.advance(minutes * MINUTE);
    await transaction(() => alertOfDownConnections.run());
    await until(async () => (await query(sql`SELECT FROM jobs WHERE name = 'deliverMail'`)).length === 0);
    return product.mail.received(admin.email).map(({ subject }) => subject);
  }
  expect(await subjectsAfter(9)).toEqual([]);
  expect(await subjectsAfter(2)).toEqual([`A conexão ${line.name} está fora do ar`]);
  expect(await subjectsAfter(60)).toHaveLength(1);

  const { get, delete: remove } = await signIn(product, admin.email);
  expect(await get('/alerts')).toMatchObject([{ kind: 'connectionDown', subjectId: line.id }]);
  await remove(`/whatsappsession/${line.id}`);
  await subjectsAfter(0);
  expect(await get('/alerts')).toEqual([]);
});

it('lists each setting once in the manual', () => {
  const listedIn = (page) =>
    fs
      .readFileSync(new URL(`../../docs/operator/${page}.md`, import.meta.url), 'utf8')
      .match(/^\| `[^|]+/gm)
      .flatMap((cell) => cell.match(/(?<=`)[A-Z][A-Z\d_]+(?=`)/g) ?? []);
  // Billing tells how to set each provider up, and so repeats what they share.
  const general = listedIn('configuration');
  const forPayments = new Set(listedIn('billing')).difference(new Set(general));
  expect([...general, ...forPayments].toSorted()).toEqual(settingNames.toSorted());
});

it('refuses a database that a newer version has migrated', async () => {
  await Promise.all([product.api.stop(), product.worker.stop()]);
  await query(sql`INSERT INTO migrations VALUES ('999-future')`);
  await expect(openCore(product.environment)).rejects.toThrow(
    'from a newer version of Balcão (migration 999-future)',
  );
});
