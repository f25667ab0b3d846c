import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { query, sql } from '@balcao/core';
import { signedWebhook } from '@balcao/sandbox';
import request from 'supertest';
import { describe, expect, it } from 'vitest';
import { talker } from '../support/bots.ts';
import { givenCompany, givenShop, newNumber, until } from '../support/given.ts';
import { asMedia, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';

const product = await startProduct({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
const { whatsapp } = product;
const shop = await givenShop(product, { isOfficial: true });
const { admin, agent, line } = shop;
const account = await whatsapp.register({ number: line.number });

const PATH = '/api/cloud-api/webhook';
const post = ({ headers, body }) => request(product.url).post(PATH).set(headers).send(body);
const entryOf = ({ businessAccountId, phoneNumberId }, value) => ({
  id: businessAccountId,
  changes: [{ field: 'messages', value: { metadata: { phone_number_id: phoneNumberId }, ...value } }],
});
const deliver = (value) =>
  post(signedWebhook(account.appSecret, { entry: [entryOf(account, value)] })).expect(200);
const text = (from, body, id = `wamid.${newNumber()}`) => ({ from, id, type: 'text', text: { body } });
const arrivals = async () => (await query(sql`SELECT id FROM arrivals`)).length;
const settled = () =>
  until(async () => (await query(sql`SELECT FROM arrivals WHERE due_at IS NOT NULL`)).length === 0);

describe('the set-up', () => {
  it('saves with only some credentials, says exactly what is wrong with the rest, and shows no secret', async () => {
    const { admin: owner } = await givenCompany(product);
    const right = await whatsapp.register({ number: newNumber() });
    const { phoneNumberId, apiKey, appSecret, businessAccountId } = right;
    const made = await owner.post('/whatsapp', { name: 'Oficial', isOfficial: true, phoneNumberId, apiKey });
    expect(made).toMatchObject({
      isOfficial: true,
      status: 'DISCONNECTED',
      downReason: 'incomplete',
      hasApiKey: true,
    });
    const verdict = () =>
      until(async () => {
        const { status, downReason } = await owner.get(`/whatsapp/${made.id}`);
        return status !== 'OPENING' && (downReason ?? status);
      });
    const verdictOn = (changes) =>
      owner
        .put(`/whatsapp/${made.id}`, { phoneNumberId, apiKey, appSecret, businessAccountId, ...changes })
        .then(verdict);
    const check = () => owner.post(`/whatsappsession/${made.id}`).then(verdict);

    expect(await check()).toBe('incomplete');
    expect(await verdictOn({ apiKey: 'EAAvencido' })).toBe('badToken');
    expect(await verdictOn({ appSecret: 'outro' })).toBe('badAppSecret');
    expect(await verdictOn({ phoneNumberId: right.number })).toBe('badNumberId');
    expect(await verdictOn({ businessAccountId: '1' })).toBe('badAccountId');
    expect(await verdictOn({ apiKey: '' })).toBe('CONNECTED');
    for (const [accountError, reason] of [
      [200, 'noPermission'],
      [131031, 'restricted'],
      [133010, 'unregistered'],
      [null, 'CONNECTED'],
    ]) {
      await whatsapp.setFaults({ number: right.number, accountError });
      expect(await check()).toBe(reason);
    }

    const shown = await owner.get(`/whatsapp/${made.id}`);
    expect(shown).toMatchObject({ number: right.number, dailyLimit: 250, hasHeardMeta: false });
    const stored = await query(
      sql`SELECT t::text FROM connections t UNION ALL SELECT t::text FROM audit_entries t`,
    );
    expect(JSON.stringify([shown, stored])).not.toMatch(
      new RegExp(`${apiKey}|${appSecret}|${Buffer.from(apiKey).toString('hex')}`),
    );
    const add = (fields) =>
      owner.outcome('POST', '/whatsapp', { name: 'Outra', isOfficial: true, ...fields });
    expect(await add({ phoneNumberId })).toBe('409 ERR_CLOUD_NUMBER_TAKEN');
    expect(await add({ phoneNumberId: '../me' })).toBe('400 ERR_VALIDATION');
  });

  it('answers the handshake only with a verify token of its own', async () => {
    const { verifyToken } = await admin.get('/cloud-api/setup');
    const shake = (token) =>
      request(product.url)
        .get(PATH)
        .query({ 'hub.mode': 'subscribe', 'hub.verify_token': token, 'hub.challenge': '<b>7' });
    expect(await shake(verifyToken)).toMatchObject({ status: 200, text: '<b>7', type: 'text/plain' });
    expect((await shake(`9${verifyToken}`)).status).toBe(403);
  });

  it('keeps the contacts, the history and the open ticket of a number that moves from Baileys', async () => {
    const moving = await givenShop(product);
    const { customer, ticket } = await moving.attending('Antes');
    const [before] = await moving.messagesIn(ticket);
    await moving.makeOfficial(moving.line.id, moving.line.number);

    expect(await customer.write('Depois')).toMatchObject({ id: ticket.id, contactId: ticket.contactId });
    await moving.agent.post(`/messages/${ticket.id}`, { body: 'Seguimos', quotedMsg: before });
    await expect.poll(customer.inbox).toEqual(['Seguimos']);
    expect(await moving.textsIn(ticket)).toEqual(['Antes', 'Depois', 'Seguimos']);
  });
});

describe('a webhook', () => {
  it('is refused, and stores nothing, when it is forged, altered or too large', async () => {
    await settled();
    const before = await arrivals();
    const content = { entry: [entryOf(account, { messages: [text(newNumber(), 'Olá')] })] };
    const { headers, body } = signedWebhook(account.appSecret, content);
    const outcomeOf = async (webhook) => (await post(webhook)).body.error;

    expect(await outcomeOf(signedWebhook('outro', content))).toBe('ERR_CLOUD_SIGNATURE');
    expect(await outcomeOf({ headers: { 'Content-Type': 'application/json' }, body })).toBe(
      'ERR_CLOUD_SIGNATURE',
    );
    expect(await outcomeOf({ headers, body: JSON.stringify(content) })).toBe('ERR_CLOUD_SIGNATURE');
    expect(await outcomeOf({ headers, body: body.slice(0, -1) })).toBe('ERR_MALFORMED_JSON');

    const large = signedWebhook(account.appSecret, { ...content, padding: 'a'.repeat(3 * 2 ** 20) });
    for (const length of [{ 'Content-Length': large.body.length }, {}]) {
      const call = httpRequest(product.url + PATH, {
        method: 'POST',
        headers: { ...large.headers, ...length },
      });
      call.on('error', () => {}).write(large.body);
      const [response] = await once(call, 'response');
      call.destroy();
      expect(response.statusCode).toBe(413);
    }
    expect(await arrivals()).toBe(before);
  });

  it('is stored before its 200, and gives each connection its own part of a batch, once', async () => {
    const [sister, stranger] = [await givenCompany(product), await givenShop(product, { isOfficial: true })];
    const { id } = await sister.admin.post('/whatsapp', { name: 'Filial', isOfficial: true });
    const second = await whatsapp.register({ number: newNumber(), sameAccountAs: line.number });
    await sister.makeOfficial(id, second.number);
    const [ana, bia] = [shop.customer('Ana'), shop.customer('Bia')];
    const batch = signedWebhook(account.appSecret, {
      entry: [
        entryOf(account, {
          contacts: [bia, ana].map(({ name, number }) => ({ wa_id: number, profile: { name } })),
          messages: [text(ana.number, 'Olá'), null, text(bia.number, 'Oi')],
        }),
        entryOf(second, { messages: [text(ana.number, 'À filial')] }),
        entryOf(await whatsapp.register({ number: stranger.line.number }), {
          messages: [text(ana.number, 'Intrusa')],
        }),
      ],
    });

    await product.worker.stop();
    await Promise.all([post(batch).expect(200), post(batch).expect(200)]);
    await product.worker.start();
    await settled();
    expect([...(await ana.tickets()), ...(await bia.tickets())]).toMatchObject([
      { contact: { name: 'Ana' }, lastMessage: 'Olá', unreadMessages: 1 },
      { contact: { name: 'Bia' }, lastMessage: 'Oi', unreadMessages: 1 },
    ]);
    expect((await sister.admin.get('/tickets?showAll=true')).tickets).toMatchObject([
      { lastMessage: 'À filial' },
    ]);
    expect((await stranger.admin.get('/tickets?showAll=true')).tickets).toEqual([]);
    expect(await admin.get(`/whatsapp/${line.id}`)).toMatchObject({ hasHeardMeta: true });
  });

  it('ends at the same tick in whatever order its statuses come', async () => {
    const { customer, ticket } = await shop.attending();
    await whatsapp.setFaults({ number: line.number, holdWebhooks: true });
    const orders = [
      ['read', 'sent', 'delivered'],
      ['failed', 'sent'],
      ['failed', 'delivered'],
      ['delivered', 'failed'],
    ];
    for (const order of orders) await agent.post(`/messages/${ticket.id}`, { body: order.join() });
    const ours = async () => (await shop.messagesIn(ticket)).slice(1);
    await until(async () => (await ours()).every(({ ack }) => ack === 1));

    const about = { recipient_id: customer.number, errors: [{ code: 131026 }] };
    const statuses = (await ours()).flatMap(({ channelId: id }, n) =>
      orders[n].map((status) => ({ id, status, ...about })),
    );
    await deliver({ statuses });
    await settled();
    expect(await ours()).toMatchObject([
      { ack: 3 },
      { ack: -1, failure: 'ERR_CLOUD_UNDELIVERABLE' },
      { ack: 2, failure: null },
      { ack: 2, failure: null },
    ]);
    await whatsapp.setFaults({ number: line.number });
  });
});

it('answers a customer known only by a user id, and follows them to their number and to a new one', async () => {
  const nina = shop.customer('Nina');
  await nina.send('Quem fala?', { addressing: 'lid' });
  const ticket = await until(async () =>
    (await admin.get('/tickets?status=pending')).tickets.find(({ contact }) => contact.name === 'Nina'),
  );
  expect(ticket.contact.number).toBe('');
  await agent.post(`/messages/${ticket.id}`, { body: 'A loja' });
  await expect.poll(nina.inbox).toEqual(['A loja']);
  expect(await nina.write('Sou eu')).toMatchObject({ id: ticket.id });

  const moved = shop.customer('Nina');
  const system = { type: 'user_changed_number', wa_id: moved.number };
  await deliver({ messages: [{ from: nina.number, id: 'wamid.MUDOU', type: 'system', system }] });
  await expect.poll(moved.tickets).toMatchObject([{ id: ticket.id }]);
});

it('gives n8n the shape that Baileys gives it', async () => {
  const flow = await startReceiver();
  const { id } = await admin.post('/queueIntegration', { type: 'n8n', name: 'Fluxo', urlN8N: flow.url });
  await admin.put(`/queue/${shop.sales.id}`, { integrationId: id });
  const caio = shop.customer('Caio');
  await caio.write('Oi');
  await caio.write('Esta', asMedia('image', picture(), 'image/png'));
  const key = { remoteJid: `${caio.number}@s.whatsapp.net`, fromMe: false };
  await expect
    .poll(() => flow.requests.map(({ body }) => JSON.parse(body)))
    .toMatchObject([
      { key, pushName: 'Caio', message: { conversation: 'Oi' } },
      { key, message: { imageMessage: { caption: 'Esta', mimetype: 'image/png' } } },
    ]);
  await admin.put(`/queue/${shop.sales.id}`, { integrationId: null });
});

it("shows a bot's menus as buttons, as a list or as text, whichever fits, and follows what is pressed", async () => {
  const workshop = await shop.queue({ name: 'Oficina', orderQueue: 9, greetingMessage: 'O que precisa?' });
  const addOption = (title, parentId?) =>
    admin.post('/queue-options', { queueId: workshop.id, parentId, title });
  const [parts] = [await addOption('Peças'), await addOption('Revisão de dez mil quilômetros')];
  for (let n = 1; n <= 9; n++) await addOption(`Peça ${n}`, parts.id);
  await admin.put(`/whatsapp/${line.id}`, {
    queueIds: [shop.sales.id, workshop.id],
    greetingMessage: 'Olá!',
  });
  const caio = talker(product, shop);
  const shown = () => whatsapp.received(caio.number).at(-1).buttons;
  const press = (title, kind = 'buttonReply') =>
    caio.says(undefined, { [kind]: shown().find((button) => button.text === title) });

  expect(await caio.says('Oi')).toEqual(['Olá!']);
  expect(shown()).toMatchObject([{ inList: false }, { inList: false }]);
  expect(await press('Oficina')).toEqual(['O que precisa?']);
  expect(shown()).toMatchObject([
    { text: 'Peças', inList: true },
    { text: 'Revisão de dez mil quil…' },
    { text: 'Menu inicial' },
  ]);
  expect(await press('Menu inicial', 'listReply')).toEqual(['Olá!']);
  await press('Oficina');
  expect(await press('Peças', 'listReply')).toEqual([expect.stringContaining('*9* - Peça 9')]);
  expect(shown()).toBeUndefined();
});

it('shows an edit that Meta does not deliver, and lets no bot answer it', async () => {
  const other = await givenShop(product, { isOfficial: true });
  const queueIds = [other.sales.id, (await other.queue()).id];
  await other.admin.put(`/whatsapp/${other.line.id}`, { queueIds, greetingMessage: 'Escolha' });
  const caio = talker(product, other);
  expect(await caio.says('Oi')).toHaveLength(1);

  const theirs = await whatsapp.register({ number: other.line.number });
  const edit = { from: caio.number, id: 'wamid.EDIT', type: 'unsupported', unsupported: { type: 'edit' } };
  await post(signedWebhook(theirs.appSecret, { entry: [entryOf(theirs, { messages: [edit] })] })).expect(200);
  await until(async () => (await caio.ticket()).lastMessageType === 'unsupported');
  expect(await caio.news()).toEqual([]);
});

it('fills the variables of a menu in its buttons, and gives buttons to one that was typed', async () => {
  const own = await givenShop(product, { isOfficial: true, greetingMessage: 'Olá!' });
  const queue = await own.queue({ name: 'Oficina', orderQueue: 9, greetingMessage: 'Diga, {{firstName}}.' });
  await own.admin.post('/queue-options', { queueId: queue.id, title: 'Sou {{firstName}}' });
  await own.admin.put(`/queue/${own.sales.id}`, { greetingMessage: 'Quando?\n*1* - Hoje\n*2* - Amanhã' });
  await own.admin.put(`/whatsapp/${own.line.id}`, { queueIds: [own.sales.id, queue.id] });
  async function choosing(title) {
    const caio = talker(product, own);
    await caio.says('Oi');
    await caio.says(title);
    const { text, buttons } = whatsapp.received(caio.number).at(-1);
    return [text, ...buttons.map((button) => button.text)];
  }

  expect(await choosing('Oficina')).toEqual(['Diga, Caio.', 'Sou Caio', 'Menu inicial']);
  expect(await choosing('Vendas')).toEqual(['Quando?', 'Hoje', 'Amanhã']);
});
