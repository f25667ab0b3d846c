import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { weekdays } from '@balcao/contracts';
import { query, sql } from '@balcao/core';
import request from 'supertest';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { io } from 'socket.io-client';
import { root } from '../../scripts/system/paths.mjs';
import { connected } from '../conformance/driver.ts';
import { describeChannel } from '../conformance/everyChannel.ts';
import { givenPrompt } from '../support/ai.ts';
import { callerOf } from '../support/caller.ts';
import { givenCompany, givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { siteChat, userToken, visitorOf } from './driver.ts';

const product = await startProduct();
describeChannel(product, siteChat);

const shop = await givenShop(product);
const { admin, agent, sales } = shop;
const stranger = callerOf(product.url);
afterEach(product.clock.reset);

let serial = 0;
const addChat = (settings = {}) =>
  connected(admin, {
    name: `Site ${++serial}`,
    channel: 'siteChat',
    queueIds: [sales.id],
    siteChat: settings,
  });
const line = await addChat({ sites: 'https://www.loja.test/motos, *.rede.test' });
const { secret } = await admin.get(`/whatsapp/${line.id}/site-secret`);
const sessionPath = `/site-chats/${line.siteChat.key}/session`;

/** A visitor writes, and an agent takes the ticket. */
async function attending(body = {}, more = {}, chat = line) {
  const visitor = await visitorOf(product, chat, body);
  const text = `Pergunta ${++serial}`;
  await visitor.send(text, more);
  const { id } = (await admin.get('/tickets?showAll=true')).tickets.find(
    ({ lastMessage }) => lastMessage === text,
  );
  const ticket = await agent.put(`/tickets/${id}`, { status: 'open' });
  const reply = (words) => agent.post(`/messages/${id}`, { body: words });
  return {
    visitor,
    text,
    ticket,
    reply,
    contact: () => admin.get(`/tickets/${id}`).then(({ contact }) => contact),
  };
}

async function listenAs({ token }) {
  const socket = io(`${product.url}/site-chat`, {
    auth: { token },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  socket.onAny((name, event) => heard.push(event ? event.text : name));
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return { socket, heard };
}

it('keeps the loader under 5 kB and the chat under 60 kB, gzipped', () => {
  const dist = join(root, 'apps/widget/dist');
  const sizeOf = (file) => gzipSync(readFileSync(join(dist, file))).length;
  const chat = ['chat.html', ...readdirSync(join(dist, 'assets')).map((name) => `assets/${name}`)];
  expect(sizeOf('widget.js')).toBeLessThan(5000);
  expect(chat.reduce((sum, file) => sum + sizeOf(file), 0)).toBeLessThan(60_000);
});

it('shows only on the allowed sites, and nowhere while it is off', async () => {
  const chat = await addChat({ sites: ['loja.test'] });
  const lookFrom = async (origin) =>
    (await stranger.attempt('GET', `/site-chats/${chat.siteChat.key}`).set('Origin', origin)).status;
  expect(await Promise.all(['https://www.loja.test', 'https://outra.test', 'null'].map(lookFrom))).toEqual([
    200, 403, 403,
  ]);
  const { headers } = await request(product.url).get(`/widget/chat/${chat.siteChat.key}`);
  expect(headers['content-security-policy']).toMatch(
    /frame-ancestors 'self'( https?:\/\/(www\.)?loja\.test){4}$/,
  );
  expect(await admin.outcome('PUT', `/whatsapp/${chat.id}`, { siteChat: { sites: '*' } })).toBe(
    '400 ERR_SITE_ADDRESS',
  );

  const visitor = await visitorOf(product, chat);
  await admin.delete(`/whatsappsession/${chat.id}`);
  expect(await lookFrom('https://loja.test')).toBe(404);
  await expect(visitor.send('Oi')).rejects.toThrow('ERR_SITE_CHAT_OFF');
});

it('says when the company opens again', async () => {
  const schedules = weekdays.map((weekdayEn) => ({
    weekdayEn,
    weekday: weekdayEn,
    startTime: '08:00',
    endTime: '18:00',
  }));
  await admin.put(`/companies/${shop.companyId}/schedules`, { schedules });
  await admin.put('/settings/scheduleType', { value: 'company' });
  onTestFinished(() => admin.put('/settings/scheduleType', { value: 'disabled' }));
  product.clock.set('2020-03-10T23:00:00Z');
  expect((await stranger.post(sessionPath, {})).closed).toEqual({ until: '2020-03-11T11:00:00.000Z' });
  product.clock.set('2020-03-10T15:00:00Z');
  expect((await stranger.post(sessionPath, {})).closed).toBeNull();
});

it("makes the page and its tags the contact's and the deal's origin, and keeps nothing else of the query", async () => {
  const page = {
    url: 'https://loja.test/urbana?senha=123#a',
    title: 'Urbana',
    landingUrl: 'https://loja.test/?utm_source=google&utm_campaign=abril',
  };
  const { ticket, contact } = await attending({}, { page });
  expect(await contact()).toMatchObject({
    name: expect.stringMatching(/^Visitante \d{4}$/),
    origin: { kind: 'site', id: 'https://loja.test/urbana', name: 'google / abril' },
  });
  expect(JSON.stringify(await shop.messagesIn(ticket))).not.toContain('senha');
  const { stages } = await admin.post('/pipelines', { name: 'Site', stages: [{ name: 'Novo' }] });
  const deal = await admin.post('/deals', {
    contactId: ticket.contactId,
    stageId: stages[0].id,
    title: 'Urbana',
  });
  expect(JSON.stringify(deal)).toContain('google / abril');
});

it('carries messages, edits, typing and reading live, and never a note', async () => {
  const { visitor, ticket, reply } = await attending();
  const [own, live] = [await listenAs(visitor), await agent.listen()];
  await agent.post('/ticket-notes', { ticketId: ticket.id, note: 'Cliente difícil' });
  await agent.put(`/tickets/${ticket.id}/presence`, { activity: 'typing' });
  await expect.poll(() => own.heard).toEqual(['typing']);
  own.socket.emit('typing');
  await expect
    .poll(() => live.of('presence'))
    .toMatchObject([{ ticketId: ticket.id, user: null, activity: 'typing' }]);

  const { id } = await reply('R$ 159');
  await expect.poll(() => own.heard).toEqual(['typing', 'R$ 159']);
  await agent.put(`/messages/${id}`, { body: 'R$ 15.900' });
  await visitor.post('/site-chat/read', { messageId: id });
  expect((await shop.messagesIn(ticket)).at(-1).ack).toBe(3);
  await agent.delete(`/messages/${id}`);
  await expect.poll(() => [own.heard[2], own.heard.at(-1)]).toEqual(['R$ 15.900', '']);
  expect(JSON.stringify(await visitor.messages())).not.toMatch(/difícil|R\$/);
});

describe('a visitor', () => {
  it("reads no other's conversation, even once an agent has merged the two", async () => {
    const [one, other] = [await attending(), await attending()];
    const eavesdropper = await listenAs(other.visitor);
    await one.reply('Seu saldo');
    await expect.poll(one.visitor.inbox).toEqual(['Seu saldo']);
    await admin.post(`/contacts/${one.ticket.contactId}/merge`, { absorbedId: other.ticket.contactId });
    await other.visitor.send('Sou eu');
    await one.reply('Para o segundo');

    await expect.poll(() => eavesdropper.heard).toEqual(['Sou eu', 'Para o segundo']);
    expect((await other.visitor.messages()).map(({ text }) => text)).toEqual([
      other.text,
      'Sou eu',
      'Para o segundo',
    ]);
    expect((await one.visitor.messages()).map(({ text }) => text)).toEqual([one.text, 'Seu saldo']);
  });

  it('is answered where they last wrote, after a merge', async () => {
    const [laptop, phone] = [await attending(), await attending()];
    await admin.post(`/contacts/${laptop.ticket.contactId}/merge`, { absorbedId: phone.ticket.contactId });
    await laptop.reply('Temos');
    await expect.poll(phone.visitor.inbox).toEqual(['Temos']);
  });

  it("gets nowhere with a forged token, an agent's, or another chat's", async () => {
    const { visitor } = await attending();
    const [head, claims] = visitor.token.split('.');
    for (const token of [
      undefined,
      `${head}.${claims}.`,
      `${head}.${claims}.${'A'.repeat(43)}`,
      admin.token,
    ]) {
      expect(await callerOf(product.url, token).outcome('GET', '/site-chat/messages')).toBe(
        '401 ERR_VISITOR_SESSION',
      );
      await expect(listenAs({ token })).rejects.toThrow('ERR_VISITOR_SESSION');
    }
    expect((await visitor.attempt('GET', '/tickets')).status).toBe(401);
    const elsewhere = `/site-chats/${(await addChat()).siteChat.key}/session`;
    expect(await stranger.outcome('POST', elsewhere, { token: visitor.token })).toBe(
      '401 ERR_VISITOR_SESSION',
    );
  });

  it("inherits nothing by typing a customer's number and e-mail", async () => {
    const known = shop.customer('Caio Brandão');
    const { contactId } = await known.write('Oi');
    await admin.put(`/contacts/${contactId}`, { email: 'caio@example.test' });
    const { contact } = await attending({
      form: { name: 'Caio', email: 'caio@example.test', phone: `+${known.number}` },
    });
    expect(await contact()).toMatchObject({
      name: 'Caio',
      number: '',
      email: 'caio@example.test',
      identities: [
        { kind: 'siteChat' },
        { kind: 'email', isVerified: false },
        { kind: 'number', isVerified: false },
      ],
    });
    expect((await contact()).id).not.toBe(contactId);
    expect(await stranger.outcome('POST', sessionPath, { form: { phone: '12345678' } })).toBe(
      '400 ERR_MALFORMED_NUMBER',
    );
  });

  it('is joined to their WhatsApp by a code that works once, and for a quarter of an hour', async () => {
    const { visitor, ticket, contact } = await attending({ form: { email: 'lia@example.test' } });
    const newCode = async () => {
      const url = new URL((await visitor.post('/site-chat/whatsapp-link')).url);
      expect(url.pathname).toBe(`/${shop.line.number}`);
      return url.searchParams.get('text');
    };
    product.clock.advance(-16 * 60_000);
    const expired = await newCode();
    product.clock.reset();
    expect((await shop.customer('Tardia').write(expired)).contactId).not.toBe((await contact()).id);

    const text = await newCode();
    const lia = shop.customer('Lia Prado');
    const onWhatsApp = await lia.write(text);
    expect(onWhatsApp).toMatchObject({
      id: ticket.id,
      status: 'open',
      userId: agent.id,
      whatsappId: shop.line.id,
    });
    expect(await contact()).toMatchObject({
      id: onWhatsApp.contactId,
      name: 'Lia Prado',
      email: '',
      identities: expect.arrayContaining([expect.objectContaining({ kind: 'email', isVerified: false })]),
    });
    expect((await shop.customer('Outra').write(text)).contactId).not.toBe((await contact()).id);
    await agent.post(`/messages/${ticket.id}`, { body: 'Por aqui' });
    await expect.poll(lia.inbox).toEqual(['Por aqui']);
    expect(await visitor.inbox()).toEqual([]);

    await visitor.send('Qual é o meu saldo?');
    const { tickets } = await admin.get('/tickets?showAll=true');
    const again = tickets.find(({ lastMessage }) => lastMessage === 'Qual é o meu saldo?');
    expect(again.contact.number).toBe('');
    expect(again.contactId).not.toBe(onWhatsApp.contactId);
  });

  const codeOf = async (visitor) =>
    new URL((await visitor.post('/site-chat/whatsapp-link')).url).searchParams.get('text');

  it('has their ticket resolved when they go on in one that WhatsApp already had', async () => {
    const { visitor, ticket } = await attending();
    const known = await shop.attending();
    await known.customer.write(await codeOf(visitor));
    expect(await admin.get(`/tickets/${ticket.id}`)).toMatchObject({
      status: 'closed',
      contactId: known.ticket.contactId,
    });
    expect(await admin.get(`/tickets/${known.ticket.id}`)).toMatchObject({ status: 'open' });
  });

  it('is not joined by a code while they are known on another channel', async () => {
    const { visitor, ticket } = await attending();
    await query(sql`
      INSERT INTO identities (company_id, contact_id, kind, scope, value, is_verified, is_primary)
      VALUES (${shop.companyId}, ${ticket.contactId}, 'telegram', '', '42', true, false)`);
    expect((await shop.customer().write(await codeOf(visitor))).contactId).not.toBe(ticket.contactId);
  });
});

describe("a site's signed-in user", () => {
  it('finds their history on another device, and another user does not', async () => {
    const { visitor, reply, contact } = await attending({
      userToken: userToken(secret, { sub: 42, name: 'Ana Lima' }),
    });
    await reply('Seu pedido saiu');
    await expect.poll(visitor.inbox).toEqual(['Seu pedido saiu']);
    const as = (sub) => visitorOf(product, line, { userToken: userToken(secret, { sub }) });
    expect([await (await as('42')).inbox(), await (await as('43')).inbox()]).toEqual([
      ['Seu pedido saiu'],
      [],
    ]);
    expect(await contact()).toMatchObject({ name: 'Ana Lima', identities: [{ label: '42' }] });
  });

  it('is the customer with that number only where the site says that it checked it', async () => {
    const known = shop.customer('Bia Souza');
    const { contactId } = await known.write('Oi');
    const as = async (sub, more) =>
      (await attending({ userToken: userToken(secret, { sub, phone_number: `+${known.number}`, ...more }) }))
        .ticket.contactId;
    expect(await as('typed')).not.toBe(contactId);
    expect(await as('checked', { phone_number_verified: true })).toBe(contactId);
  });

  it.each([
    ['another secret', () => userToken('outro', { sub: 1 }), 'invalid signature'],
    ['no signature', () => userToken(secret, { sub: 1 }, 'none'), 'signature is required'],
    ['a past expiry', () => userToken(secret, { sub: 1, exp: 1 }), 'expired'],
    ['no expiry', () => userToken(secret, { sub: 1, exp: undefined }), 'exp is missing'],
    [
      'an expiry in milliseconds',
      () => userToken(secret, { sub: 1, exp: Date.now() }),
      'exp is missing or wrong',
    ],
    ['no id', () => userToken(secret, {}), 'sub is missing'],
  ])('is refused with %s, and told so', async (_, tokenOf, cause) => {
    const { body } = await stranger.attempt('POST', sessionPath, { userToken: tokenOf() });
    expect(body).toMatchObject({ error: 'ERR_SITE_USER_TOKEN', message: expect.stringContaining(cause) });
  });

  it('is signed out by a new secret, and after half a day', async () => {
    const chat = await addChat();
    const path = `/whatsapp/${chat.id}/site-secret`;
    const signIn = async () =>
      visitorOf(product, chat, { userToken: userToken((await admin.get(path)).secret, { sub: 1 }) });
    const before = await signIn();
    await admin.post(path);
    await expect(before.messages()).rejects.toThrow('ERR_VISITOR_SESSION');
    const after = await signIn();
    product.clock.advance(11 * 3_600_000);
    const renewed = await visitorOf(product, chat, { token: after.token });
    product.clock.advance(2 * 3_600_000);
    await expect(renewed.messages()).rejects.toThrow('ERR_VISITOR_SESSION');
  });
});

describe('anonymous visitors', () => {
  const failuresOf = async (count, act) => {
    const failures = [];
    for (let n = 0; n < count; n++) await act(n).catch((error) => failures.push([n, error.message]));
    return failures;
  };

  it('are limited in pace, in new conversations and in size', async () => {
    const chat = await addChat();
    const visitor = await visitorOf(product, chat);
    await expect(visitor.send('a'.repeat(4001))).rejects.toThrow('400 ERR_VALIDATION');
    expect(await failuresOf(31, () => visitor.send('Oi', { again: 'same' }))).toEqual([
      [30, '429 ERR_VISITOR_TOO_FAST'],
    ]);
    expect(await failuresOf(30, async () => (await visitorOf(product, chat)).send('Oi'))).toEqual([
      [29, '429 ERR_VISITOR_TOO_FAST'],
    ]);
  });

  it('are limited in what they store', async () => {
    const visitor = await visitorOf(product, await addChat());
    const file = (size) => ({ name: 'a.bin', type: 'application/octet-stream', bytes: Buffer.alloc(size) });
    const tooLarge = await visitor
      .attempt('POST', '/site-chat/files?clientId=a&name=a')
      .set('Content-Length', String(10 * 2 ** 20 + 1));
    expect(tooLarge.body.error).toBe('ERR_FILE_TOO_LARGE');
    expect(await failuresOf(5, () => visitor.upload(file(10 * 2 ** 20)))).toEqual([]);
    await expect(visitor.upload(file(1))).rejects.toThrow('429 ERR_VISITOR_FILES');
  });

  it('hold only so many sockets from one address', async () => {
    const chat = await addChat();
    const visitors = [];
    while (visitors.length < 11) visitors.push((await attending({}, {}, chat)).visitor);
    for (const visitor of visitors.slice(1))
      await Promise.all(Array.from({ length: 20 }, () => listenAs(visitor)));
    await expect(listenAs(visitors[0])).rejects.toThrow('ERR_TOO_MANY_SOCKETS');
  });

  it("leave the last of the plan's storage to the company", async () => {
    const company = await givenCompany(product, { plan: { storageGigabytes: 0.001 } });
    const visitor = await visitorOf(
      product,
      await connected(company.admin, { name: 'Site', channel: 'siteChat' }),
    );
    const file = { name: 'a.bin', type: 'application/octet-stream', bytes: Buffer.alloc(900_000) };
    await visitor.upload(file);
    await expect(visitor.upload(file)).rejects.toThrow('429 ERR_VISITOR_FILES');
  });

  it("get only so many of the AI's answers, and then people", async () => {
    const chat = await addChat({ dailyAiAnswers: 1 });
    await givenPrompt({ admin, sales, line: chat });
    const [first, second] = [
      await visitorOf(product, chat),
      await visitorOf(product, chat, { form: { name: 'Segundo' } }),
    ];
    await first.send('Bom dia');
    await expect.poll(first.inbox).toHaveLength(1);
    const calls = product.ai.openAi.chats.length;
    await second.send('Bom dia');
    const ticket = await until(async () =>
      (await agent.get('/tickets?status=pending&searchParam=Segundo')).tickets.find(
        ({ chatbot }) => !chatbot,
      ),
    );
    expect(JSON.stringify(await admin.get(`/tickets/${ticket.id}/timeline`))).toContain(
      'ERR_VISITOR_AI_LIMIT',
    );
    expect(product.ai.openAi.chats).toHaveLength(calls);
  });
});
