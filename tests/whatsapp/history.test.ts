import { assignWaiting, MINUTE, query, sql, transaction } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { botSettled } from '../support/bots.ts';
import { newNumber, until } from '../support/given.ts';
import { answered, daysAgo, givenPhone, said, historySettled, pairWithHistory } from '../support/history.ts';
import { asMedia, pdf } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';

const product = await startProduct({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
const { whatsapp, clock } = product;
afterEach(clock.reset);

it('brings chats as resolved tickets, with names, true times and both directions', async () => {
  const [ana, bia] = [newNumber(), newNumber()];
  const shop = await givenPhone(product, [
    {
      with: ana,
      name: 'Ana Prado',
      savedAs: 'Ana (não paga)',
      messages: [
        said('Antiga demais', 91),
        said('Tem a azul?', 10),
        answered('Temos', 10),
        said('Obrigada', 9),
      ],
    },
    { with: bia, messages: [answered('Seu pedido saiu', 2)] },
    { with: newNumber(), name: 'Sumido', messages: [said('Ano passado', 200)] },
  ]);
  const { history } = await shop.pair();
  expect(history).toEqual({ isRunning: false, progress: 100, chats: 2, messages: 4, failedFiles: 0 });

  const tickets = await shop.tickets();
  expect(tickets).toMatchObject([
    { status: 'closed', contact: { name: bia, number: bia }, updatedAt: daysAgo(2), lastMessageFromMe: true },
    {
      status: 'closed',
      contact: { name: 'Ana Prado', number: ana },
      queueId: shop.sales.id,
      lastMessage: 'Obrigada',
      unreadMessages: 0,
      createdAt: daysAgo(10),
      updatedAt: daysAgo(9),
    },
  ]);
  expect(await shop.messagesIn(tickets[1])).toMatchObject([
    { body: 'Tem a azul?', fromMe: false, createdAt: daysAgo(10), contact: { name: 'Ana Prado' } },
    { body: 'Temos', fromMe: true, origin: 'phone', ack: 3, createdAt: daysAgo(10) },
    { body: 'Obrigada', fromMe: false, createdAt: daysAgo(9) },
  ]);
  expect((await shop.admin.get('/contacts')).count).toBe(2);
  expect((await shop.admin.get('/tickets?searchParam=azul')).tickets).toMatchObject([{ id: tickets[1].id }]);
});

it("shows the name saved on the phone until the customer's own is known, and never greets by it", async () => {
  const ana = newNumber();
  const shop = await givenPhone(product, [
    { with: ana, savedAs: 'Ana (não paga)', messages: [answered('Boleto', 2)] },
  ]);
  await shop.pair();
  const [{ id, contact }] = (await shop.admin.get('/tickets?searchParam=paga')).tickets;
  expect(contact.name).toBe('Ana (não paga)');

  await shop.admin.put(`/tickets/${id}`, { status: 'open' });
  await shop.admin.post(`/messages/${id}`, { body: 'Olá, {{firstName|cliente}}' });
  expect((await shop.messagesIn({ id })).at(-1).body).toBe('Olá, cliente');

  await whatsapp.send({ from: ana, to: shop.number, name: 'Ana Prado', text: 'Oi' });
  await until(async () => (await shop.admin.get(`/contacts/${contact.id}`)).name === 'Ana Prado');
});

it.each([
  [0, []],
  [7, [['Ontem']]],
  [365, [['Faz meses', 'Faz semanas', 'Ontem']]],
])('goes back %i days when the admin says so', async (historyDays, thread) => {
  const ana = newNumber();
  const messages = [said('Faz anos', 400), said('Faz meses', 200), said('Faz semanas', 20), said('Ontem', 1)];
  const shop = await givenPhone(product, [{ with: ana, messages }]);
  const read = () => shop.admin.get(`/whatsapp/${shop.id}`);
  await until(async () => (await read()).qrcode);
  const agent = await shop.user({ queueIds: [shop.sales.id] });
  expect(await agent.outcome('PUT', `/whatsapp/${shop.id}`, { historyDays })).toBe('403 ERR_NO_PERMISSION');

  await shop.admin.put(`/whatsapp/${shop.id}`, { historyDays });
  await whatsapp.pair({ qr: await until(async () => (await read()).qrcode), number: shop.number });
  await historySettled(product, shop.number);
  expect(await shop.threadOf(ana)).toEqual(thread);
  expect((await read()).history === null).toBe(historyDays === 0);
});

it("brings nothing at an agent's pairing, until an admin has chosen how much", async () => {
  const shop = await givenPhone(product, []);
  const agent = await shop.user({ queueIds: [shop.sales.id] });
  const ana = newNumber();
  await shop.pair();
  await whatsapp.savePastChats({
    number: shop.number,
    chats: [{ with: ana, messages: [said('Particular', 1)] }],
  });
  async function pairAgain() {
    await shop.admin.delete(`/whatsappsession/${shop.id}`);
    await pairWithHistory(product, agent, shop.id, shop.number);
    return shop.threadOf(ana);
  }

  expect(await pairAgain()).toEqual([]);
  await shop.admin.put(`/whatsapp/${shop.id}`, { historyDays: 90 });
  expect(await pairAgain()).toEqual([['Particular']]);
});

it('leaves unread chats waiting, wakes nothing, and stays out of reports', async () => {
  const [ana, bia, caio] = [newNumber(), newNumber(), newNumber()];
  const shop = await givenPhone(
    product,
    [
      { with: ana, unread: 2, messages: [answered('Oi', 3), said('Bom dia', 0.5), said('#', 0.01)] },
      { with: bia, unread: 1, messages: [said('Alô?', 1)] },
      { with: caio, messages: [said('Valeu', 0.2)] },
    ],
    {
      queue: { greetingMessage: 'Vendas, olá', assignment: 'inTurn' },
      connection: { greetingMessage: 'Bem-vindo', complationMessage: 'Até logo' },
    },
  );
  const receiver = await startReceiver();
  await shop.admin.post('/webhooks', { url: receiver.url, topics: ['message', 'status', 'ticket'] });
  const agent = await shop.user({ queueIds: [shop.sales.id] });
  const live = await agent.listen();
  await shop.pair();

  const { tickets: waiting } = await agent.get('/tickets?status=pending');
  expect(waiting).toMatchObject([
    { contact: { number: ana }, unreadMessages: 2, waitingSince: daysAgo(0.5), chatbot: false },
    { contact: { number: bia }, unreadMessages: 1 },
  ]);
  expect(await query(sql`SELECT name FROM jobs WHERE company_id = ${shop.companyId}`)).toEqual([]);
  expect(live.of('appMessage')).toEqual([]);
  expect(await shop.admin.get('/dashboard?days=7')).toMatchObject({
    counters: { supportPending: 0, supportFinished: 0, leads: 0 },
  });

  // A live customer is greeted and assigned, which shows that bots, assignment and webhooks have had their turn.
  await whatsapp.send({ from: caio, to: shop.number, text: 'Voltei' });
  await until(async () => (await agent.get('/tickets?status=open')).count > 0);
  expect((await agent.get('/tickets?status=pending')).count).toBe(2);
  await until(() => receiver.requests.length > 0);
  expect(receiver.requests.map(({ body }) => body).join()).not.toMatch(new RegExp(`${ana}|${bia}|Valeu`));

  await agent.put(`/tickets/${waiting[1].id}`, { status: 'closed' });
  await agent.put(`/tickets/${waiting[0].id}`, { status: 'open', userId: agent.id });
  await agent.post(`/tickets/${waiting[0].id}/read`);
  expect(
    await query(sql`SELECT FROM connection_jobs WHERE connection_id = ${shop.id} AND name = 'markRead'`),
  ).toEqual([]);
  await agent.post(`/messages/${waiting[0].id}`, { body: 'Desculpe a demora' });
  await expect.poll(() => whatsapp.received(ana).map(({ text }) => text)).toEqual(['Desculpe a demora']);
  expect(whatsapp.received(bia)).toEqual([]);
});

it('moves an unread chat to where agents see it, and still neither assigns nor greets it', async () => {
  const ana = newNumber();
  const shop = await givenPhone(product, [{ with: ana, unread: 1, messages: [said('Bom dia', 1)] }]);
  await shop.admin.put('/settings/sendGreetingAccepted', { value: 'enabled' });
  const teams = [await shop.queue({ assignment: 'inTurn' }), await shop.queue({ assignment: 'inTurn' })];
  const agent = await shop.user({ queueIds: teams.map(({ id }) => id) });
  await agent.listen();
  await shop.pair();
  const { queueId } = await until(async () => (await agent.get('/tickets?status=pending')).tickets[0]);
  await shop.admin.delete(`/queue/${queueId}`);

  await transaction(() => assignWaiting.run());
  expect((await agent.get('/tickets?status=pending')).count).toBe(1);
  expect(await shop.threadOf(ana)).toEqual([['Bom dia']]);
  expect((await shop.admin.get('/dashboard?days=7')).counters.leads).toBe(0);
});

it('treats an unread chat as any ticket once its customer writes again', async () => {
  const ana = newNumber();
  const shop = await givenPhone(product, [{ with: ana, unread: 1, messages: [said('Bom dia', 1)] }]);
  await shop.pair();
  await whatsapp.send({ from: ana, to: shop.number, text: 'Alguém aí?' });
  await expect.poll(shop.tickets).toMatchObject([{ status: 'pending', unreadMessages: 2 }]);
  await botSettled(product, (await shop.tickets())[0]);
  expect(await shop.threadOf(ana)).toEqual([['Bom dia', 'Alguém aí?']]);
  expect(await shop.admin.get('/dashboard?days=7')).toMatchObject({ counters: { supportPending: 1 } });
});

it('does not take a live message for a copy of what the history brought', async () => {
  const ana = newNumber();
  const shop = await givenPhone(product, [
    { with: ana, messages: [said('Oi', 3), said('Socorro', 0, { id: 'SAME' })] },
  ]);
  await shop.pair();
  const receiver = await startReceiver();
  await shop.admin.post('/webhooks', { url: receiver.url, topics: ['message'] });
  await whatsapp.send({ from: ana, to: shop.number, text: 'Socorro', id: 'SAME' });
  const told = () => receiver.requests.map(({ body }) => body).join();
  await expect.poll(told).toContain('message.received');
  expect(told()).not.toContain('message.updated');
  await expect.poll(() => shop.threadOf(ana)).toEqual([['Oi'], ['Socorro']]);
  expect((await shop.tickets())[0]).toMatchObject({ status: 'pending', unreadMessages: 1 });
});

it('leaves a long unread chat waiting though its newest line shows nothing', async () => {
  const lines = Array.from({ length: 50 }, (_, n) => said(`Linha ${n}`, 5 - n / 1000));
  const pin = (days) => said('', days, { message: { pinInChatMessage: { type: 'PIN_FOR_ALL' } } });
  const shop = await givenPhone(product, [
    { with: newNumber(), unread: 1, messages: [...lines, pin(2), pin(1)] },
  ]);
  await shop.pair();
  expect(await shop.tickets()).toMatchObject([{ status: 'pending', lastMessage: 'Linha 49' }]);
});

it('applies an edit that came before the history brought its message', async () => {
  const ana = newNumber();
  const shop = await givenPhone(product, []);
  await shop.pair();
  const { id } = await whatsapp.send({ from: ana, to: shop.number, text: 'Rua 12' });
  await expect.poll(() => shop.threadOf(ana)).toEqual([['Rua 12']]);
  // As if it had been written before the pairing.
  await query(sql`DELETE FROM messages WHERE connection_id = ${shop.id}`);
  await whatsapp.edit({ from: ana, to: shop.number, id, text: 'Rua 21' });
  await until(async () => (await query(sql`SELECT FROM arrivals WHERE awaited_channel_id = ${id}`)).length);
  await shop.pair();
  await expect.poll(async () => (await shop.threadOf(ana)).flat()).toEqual(['Rua 21']);
});

it('fetches a file only when asked, from the phone if it has expired', async () => {
  const file = asMedia('document', pdf(), 'application/pdf', { fileName: 'orçamento.pdf' });
  const ana = newNumber();
  const shop = await givenPhone(product, [{ with: ana, messages: [said('Segue', 40, file)] }]);
  await shop.pair();
  const read = async () => (await shop.messagesIn((await shop.tickets())[0]))[0];
  const { id, ...message } = await read();
  expect(message).toMatchObject({
    mediaUrl: null,
    failure: 'ERR_MEDIA_ON_PHONE',
    details: { media: { name: 'orçamento.pdf' } },
  });

  await whatsapp.setFaults({ number: ana, media: 410 });
  await shop.admin.post(`/messages/${id}/retry`);
  const url = await until(async () => (await read()).mediaUrl);
  expect((await shop.admin.download(url)).body).toEqual(pdf());
});

it('links answers to what they quote, takes edits as they ended, and keeps odd text', async () => {
  const ana = newNumber();
  const quoting = (stanzaId) => ({
    message: {
      extendedTextMessage: {
        text: 'Essa',
        contextInfo: { stanzaId, quotedMessage: { conversation: 'Longe' } },
      },
    },
  });
  const edit = { key: { id: 'EDITED' }, type: 'MESSAGE_EDIT', editedMessage: { conversation: 'Duas' } };
  const messages = [
    answered('Qual cor?', 5, { id: 'ASKED' }),
    said('', 4, quoting('ASKED')),
    said('', 3, quoting('UNKNOWN')),
    said('', 2, { message: { editedMessage: { message: { protocolMessage: edit } } } }),
    said('a\0b', 1.5),
    said('Fim', 1),
  ];
  const shop = await givenPhone(product, [{ with: ana, messages }]);
  await shop.pair();
  const [asked, ...rest] = await shop.messagesIn((await shop.tickets())[0]);
  expect(rest).toMatchObject([
    { quotedMsg: { id: asked.id, body: 'Qual cor?' } },
    { quotedMsg: { id: null, body: 'Longe' } },
    { body: 'Duas', channelId: 'EDITED', isEdited: true },
    { body: 'a\uFFFDb' },
    { body: 'Fim' },
  ]);
});

it('answers a chat whose messages disappear in the same way', async () => {
  const ana = newNumber();
  const shop = await givenPhone(product, [
    { with: ana, unread: 1, disappearsAfter: 86_400, messages: [said('Oi', 0.5)] },
  ]);
  await shop.pair();
  const [{ id }] = await shop.tickets();
  await shop.admin.put(`/tickets/${id}`, { status: 'open', userId: shop.admin.id });
  await shop.admin.post(`/messages/${id}`, { body: 'Olá' });
  await expect.poll(() => whatsapp.received(ana)).toMatchObject([{ disappearsAfter: 86_400 }]);
});

it('brings groups only where the company takes them', async () => {
  const ana = newNumber();
  const messages = [said('Bom dia, grupo', 2, { author: ana }), answered('Bom dia', 1)];
  const shop = await givenPhone(product, [
    { with: '120363000000000001@g.us', name: 'Fornecedores', messages },
  ]);
  await shop.pair();
  expect(await shop.tickets()).toEqual([]);

  await shop.admin.put('/settings/CheckMsgIsGroup', { value: 'disabled' });
  await shop.pair();
  const [ticket] = await shop.tickets();
  expect(ticket).toMatchObject({ isGroup: true, contact: { name: 'Fornecedores' } });
  expect(await shop.messagesIn(ticket)).toMatchObject([{ contact: { number: ana } }, { fromMe: true }]);
});

describe('pairing again', () => {
  it('duplicates nothing, reopens nothing, and puts what was missed in its place', async () => {
    const ana = newNumber();
    const shop = await givenPhone(product, [
      { with: ana, unread: 1, messages: [said('Um', 30), said('Dois', 29)] },
    ]);
    const { admin, number } = shop;
    const resolve = async () => admin.put(`/tickets/${(await shop.tickets())[0].id}`, { status: 'closed' });
    await shop.pair();
    await resolve();
    await whatsapp.send({ from: ana, to: number, text: 'Três' });
    await expect.poll(() => shop.threadOf(ana)).toEqual([['Um', 'Dois'], ['Três']]);
    await resolve();

    expect((await shop.pair()).history).toMatchObject({ messages: 0 });
    expect((await shop.tickets()).map(({ status }) => status)).toEqual(['closed', 'closed']);

    clock.advance(2 * MINUTE);
    const missed = { text: 'Quatro', sentAt: new Date(Date.now() + MINUTE).toISOString() };
    await whatsapp.savePastChats({
      number,
      chats: [{ with: ana, unread: 1, messages: [said('Zero', 40), missed] }],
    });
    await shop.pair();
    expect(await shop.threadOf(ana)).toEqual([['Zero', 'Um', 'Dois'], ['Três'], ['Quatro']]);
    expect((await admin.get('/tickets?status=pending')).tickets).toMatchObject([{ lastMessage: 'Quatro' }]);
  });

  it('as a new connection duplicates nothing', async () => {
    const ana = newNumber();
    const shop = await givenPhone(product, [{ with: ana, messages: [said('Um', 3), answered('Dois', 2)] }]);
    await shop.pair();
    await shop.admin.delete(`/whatsapp/${shop.id}`);
    await shop.pair((await shop.admin.post('/whatsapp', { name: 'De novo' })).id);
    expect(await shop.threadOf(ana)).toEqual([['Um', 'Dois']]);
  });

  it('shows what could not be decrypted', async () => {
    const ana = newNumber();
    const shop = await givenPhone(product, []);
    await shop.pair();
    await whatsapp.send({ from: ana, to: shop.number, text: 'Segredo', garbled: true });
    await expect.poll(() => shop.threadOf(ana)).toEqual([['']]);
    await shop.pair();
    expect(await shop.threadOf(ana)).toEqual([['Segredo']]);
  });

  it('of another number brings the days of a ticket that was deleted on the first', async () => {
    const [ana, other] = [newNumber(), newNumber()];
    const shop = await givenPhone(product, [{ with: ana, messages: [said('Um', 9), said('Três', 1)] }]);
    await shop.pair();
    await shop.admin.delete(`/tickets/${(await shop.tickets())[0].id}`);
    await whatsapp.savePastChats({ number: other, chats: [{ with: ana, messages: [said('Dois', 5)] }] });
    const { id } = await shop.admin.post('/whatsapp', { name: 'Oficina' });
    await pairWithHistory(product, shop.admin, id, other);
    expect(await shop.threadOf(ana)).toEqual([['Dois']]);
  });

  it('brings back nothing that was deleted or erased', async () => {
    const people = [newNumber(), newNumber(), newNumber()];
    const shop = await givenPhone(
      product,
      people.map((each, n) => ({ with: each, messages: [said('Um', 9), said('Dois', n + 1)] })),
    );
    await shop.pair();
    const [first, second] = await shop.tickets();
    await shop.admin.delete(`/tickets/${first.id}`);
    await shop.admin.delete(`/contacts/${second.contactId}/data`);
    await shop.pair();
    expect(await shop.tickets()).toMatchObject([{ contact: { number: people[2] } }]);
    expect((await shop.admin.get('/contacts')).count).toBe(2);
    expect(JSON.stringify(await query(sql`SELECT * FROM deleted_contacts`))).not.toContain(people[1]);
  });
});
