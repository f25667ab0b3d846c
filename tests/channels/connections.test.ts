import { once } from 'node:events';
import { createServer } from 'node:http';
import { config, query, sql } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { givenCompany, givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;

describe('a session', () => {
  it('shows its QR code unasked, and goes through pairing to connected, live', async () => {
    const { admin } = await givenCompany(product);
    const live = await admin.listen();
    const sessions = () => live.of('whatsappSession').map(({ session }) => session);
    expect(await admin.post('/whatsapp', { name: 'Loja' })).toMatchObject({
      status: 'OPENING',
      isDefault: true,
    });

    const first = await until(() => sessions().at(-1)?.qrcode);
    await whatsapp.refreshRegistration(first);
    const qr = await until(() => sessions().find(({ qrcode }) => qrcode && qrcode !== first)?.qrcode);
    const number = newNumber();
    await whatsapp.pair({ qr, number });

    await expect.poll(() => sessions().at(-1)).toMatchObject({ status: 'CONNECTED', qrcode: '', number });
    const turns = sessions().filter(({ status }, index, all) => status !== all[index - 1]?.status);
    expect(turns.map(({ status }) => status)).toEqual(['OPENING', 'qrcode', 'PAIRING', 'CONNECTED']);
  });

  it('comes back by itself after a drop and after a restart, with no new scan', async () => {
    const shop = await givenShop(product);
    const live = await shop.admin.listen();
    const statuses = () => live.of('whatsappSession').map(({ session }) => session.status);
    whatsapp.disconnect(shop.line.number);
    await expect.poll(statuses).toEqual(['TIMEOUT', 'CONNECTED']);

    await product.worker.stop();
    expect(await shop.admin.get(`/whatsapp/${shop.line.id}`)).toMatchObject({ status: 'OPENING' });
    await product.worker.start();
    expect(await shop.customer().write('Ainda aí?')).toMatchObject({ lastMessage: 'Ainda aí?' });
    expect(statuses()).not.toContain('qrcode');
  });

  it('keeps trying, and keeps its keys, when the upgrade is answered with an HTTP error', async () => {
    const { admin, connection } = await givenCompany(product);
    const { id, number } = await connection();
    const proxy = createServer((_request, response) => response.writeHead(401).end());
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    config().WHATSAPP_URL = `ws://127.0.0.1:${proxy.address().port}`;
    whatsapp.disconnect(number);
    await once(proxy, 'request');
    config().WHATSAPP_URL = product.environment.WHATSAPP_URL;

    await expect.poll(() => admin.get(`/whatsapp/${id}`)).toMatchObject({ status: 'CONNECTED' });
    proxy.close();
  });

  it('says that it was unlinked, drops its keys, and asks for a scan when retried', async () => {
    const { admin, connection } = await givenCompany(product);
    const { id, number } = await connection();
    const read = () => admin.get(`/whatsapp/${id}`);
    await whatsapp.logout(number);

    await expect.poll(read).toMatchObject({ status: 'DISCONNECTED', downReason: 'unlinked' });
    expect(await query(sql`SELECT id FROM channel_keys WHERE connection_id = ${id}`)).toEqual([]);
    await admin.post(`/whatsappsession/${id}`);
    await expect.poll(read).toMatchObject({ status: 'qrcode', downReason: null });
  });

  it('says that WhatsApp refused it, and keeps its keys', async () => {
    const { admin, connection } = await givenCompany(product);
    const { id, number } = await connection();
    const read = () => admin.get(`/whatsapp/${id}`);
    await whatsapp.setFaults({ number, refuseLoginWith: 409 });
    await expect.poll(read).toMatchObject({ status: 'TIMEOUT', downReason: 'refused' });

    await whatsapp.setFaults({ number });
    await admin.post(`/whatsappsession/${id}`);
    await expect.poll(read).toMatchObject({ status: 'CONNECTED' });
  });

  it.each([
    ['DELETE', '/whatsappsession', { status: 'DISCONNECTED', downReason: 'signedOut' }],
    ['PUT', '/whatsappsession', { status: 'qrcode' }],
    ['DELETE', '/whatsapp', { error: 'ERR_NO_WAPP_FOUND' }],
  ])('leaves the phone on %s %s', async (method, path, afterwards) => {
    const { admin, connection } = await givenCompany(product);
    const { id, number } = await connection();
    expect(await admin.outcome(method, `${path}/${id}`)).toBe('200');

    await expect.poll(() => whatsapp.isPaired(number)).toBe(false);
    await expect
      .poll(async () => (await admin.attempt('GET', `/whatsapp/${id}`)).body)
      .toMatchObject(afterwards);
  });
});

it('keeps keys and tokens encrypted', async () => {
  const { id } = await (await givenCompany(product)).connection({ token: 'token-em-claro' });
  const [stored] = await query(sql`
    SELECT encode(sealed_token, 'escape') || token_digest || encode(sealed_value, 'escape') AS text
    FROM connections JOIN channel_keys ON connection_id = connections.id WHERE connection_id = ${id} AND type = 'creds'`);
  expect(stored.text).not.toMatch(/token-em-claro|noiseKey/);
});

it('shows the token to admins, a QR code for any number to those who manage, and the name to everyone', async () => {
  const { admin, user, queue } = await givenCompany(product);
  const queueIds = [(await queue()).id];
  const people = [admin, await user({ queueIds }), await user()];
  const [, member, outsider] = people;
  const sockets = await Promise.all(people.map((person) => person.listen()));
  const { id } = await admin.post('/whatsapp', { name: 'Loja', token: 'so-admins', queueIds });

  const heard = await Promise.all(
    sockets.map((live) =>
      until(() => live.of('whatsappSession').find(({ session }) => session.status === 'qrcode')?.session),
    ),
  );
  const read = () => Promise.all(people.map(async (person) => (await person.get('/whatsapp/?session=0'))[0]));
  const gistOf = (views) => views.map(({ name, qrcode, token }) => [name, Boolean(qrcode), token]);
  const [whole, bare] = [
    ['Loja', true, 'so-admins'],
    ['Loja', false, undefined],
  ];
  for (const views of [heard, await read()]) expect(gistOf(views)).toEqual([whole, bare, bare]);
  expect(await member.outcome('PUT', `/whatsappsession/${id}`)).toBe('403 ERR_WAPP_OTHER_NUMBER');
  expect(await member.outcome('PUT', `/whatsapp/${id}`, { name: 'Minha' })).toBe('403 ERR_NO_PERMISSION');

  await admin.put('/settings/agentsManageConnections', { value: 'enabled' });
  expect(gistOf(await read())).toEqual([whole, ['Loja', true, undefined], bare]);
  expect((await member.get('/auth/me')).permissions).toContain('connections.manage');
  expect(await outsider.outcome('GET', `/whatsapp/${id}/removal`)).toBe('403 ERR_NO_PERMISSION');
  expect(await outsider.outcome('PUT', `/whatsappsession/${id}`)).toBe('403 ERR_NO_PERMISSION');
  expect(await outsider.outcome('PUT', `/whatsapp/${id}`, { name: 'Minha' })).toBe('403 ERR_NO_PERMISSION');
  expect(await member.outcome('PUT', `/whatsapp/${id}`, { token: 'meu' })).toBe('403 ERR_NO_PERMISSION');
  expect(await member.outcome('PUT', `/whatsapp/${id}`, { historyDays: 7 })).toBe('403 ERR_NO_PERMISSION');
  expect(await member.outcome('PUT', `/whatsapp/${id}`, { queueIds: [] })).toBe(
    '400 ERR_WAPP_OWN_QUEUE_REQUIRED',
  );
  await member.put(`/whatsapp/${id}`, { name: 'Matriz', token: '' });
  expect(await admin.get(`/whatsapp/${id}`)).toMatchObject({ name: 'Matriz', token: 'so-admins' });
  expect(await member.outcome('DELETE', `/whatsapp/${id}`)).toBe('200');
});

it('lets an agent bring the same number back, and no other', async () => {
  const { admin, agent, line } = await givenShop(product);
  const { id, number } = line;
  const [session, read] = [`/whatsappsession/${id}`, () => agent.get(`/whatsapp/${id}`)];
  const qrOf = (who) => until(async () => (await who.get(`/whatsapp/${id}`)).qrcode);
  async function unlink() {
    await whatsapp.logout(number);
    await expect.poll(read).toMatchObject({ status: 'DISCONNECTED' });
  }
  for (const method of ['PUT', 'DELETE'])
    expect(await agent.outcome(method, session)).toBe('403 ERR_NO_PERMISSION');
  await unlink();

  const other = newNumber();
  await agent.post(session);
  await expect(whatsapp.pair({ qr: await qrOf(agent), number: other })).rejects.toThrow('refused');
  await expect.poll(read).toMatchObject({ status: 'DISCONNECTED', downReason: 'otherNumber', number });
  expect(whatsapp.isPaired(other)).toBe(false);
  await agent.put(session);
  await whatsapp.pair({ qr: await qrOf(agent), number });
  await expect.poll(read).toMatchObject({ status: 'CONNECTED', number });

  await until(() => whatsapp.isOnline(number));
  await unlink();
  const byCode = `/whatsapp/${id}/pairing-code`;
  expect(await agent.outcome('POST', byCode, { number: other })).toBe('403 ERR_WAPP_OTHER_NUMBER');
  await whatsapp.pair({ ...(await agent.post(byCode, { number })), number });
  await expect.poll(read).toMatchObject({ status: 'CONNECTED', number });

  await admin.put(session);
  const qr = await qrOf(admin);
  expect(await read()).toMatchObject({ status: 'qrcode', qrcode: '' });
  await whatsapp.pair({ qr, number: other });
  await expect.poll(read).toMatchObject({ status: 'CONNECTED', number: other });
  const { records } = await admin.get(`/audit?kind=change&userId=${agent.id}`);
  expect(records.map(({ action }) => action)).toEqual([
    'connections.pairingCode',
    'connections.newQrCode',
    'connections.retry',
  ]);
});

it('keeps one default connection, a greeting for several queues, and tokens unique', async () => {
  const { admin, queue } = await givenCompany(product);
  const defaults = async () =>
    (await admin.get('/whatsapp')).filter(({ isDefault }) => isDefault).map(({ name }) => name);
  const first = await admin.post('/whatsapp', { name: 'Primeira', isDefault: false, token: 'repetido' });
  expect(await admin.outcome('PUT', `/whatsapp/${first.id}`, { isDefault: false })).toBe(
    '400 ERR_NO_OTHER_WHATSAPP',
  );

  const second = await admin.post('/whatsapp', { name: 'Segunda', isDefault: true, provider: 'stable' });
  expect([first.provider, second.provider]).toEqual(['beta', 'stable']);
  expect(await defaults()).toEqual(['Segunda']);
  const queueIds = [(await queue()).id, (await queue()).id];
  expect(await admin.outcome('PUT', `/whatsapp/${second.id}`, { queueIds })).toBe(
    '400 ERR_WAPP_GREETING_REQUIRED',
  );
  expect(await admin.outcome('PUT', `/whatsapp/${second.id}`, { token: 'repetido' })).toBe(
    '400 ERR_DUPLICATED_TOKEN',
  );
  await admin.delete(`/whatsapp/${second.id}`);
  expect(await defaults()).toEqual(['Primeira']);
});
