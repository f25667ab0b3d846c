import { query, sql } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { ask } from '../operations/balcao.ts';
import { givenCompany, givenShop, until } from '../support/given.ts';
import { asMedia, pdf, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, agent } = shop;

const search = async (term, who = admin) =>
  (await who.get(`/tickets?showAll=true&searchParam=${encodeURIComponent(term)}`)).tickets;
const fileOf = (name, text, type = 'application/pdf') => ({ name, type, bytes: Buffer.from(text) });

it('never takes other content under an id for a repeat', async () => {
  const { ticket, customer } = await shop.attending();
  const path = `/messages/${ticket.id}`;
  const { id } = await agent.post(path, { clientId: 'a', body: 'R$ 100' });
  expect(await agent.post(path, { clientId: 'a', body: 'R$ 100' })).toMatchObject({ id });
  expect(await agent.outcome('POST', path, { clientId: 'a', body: 'R$ 900' })).toBe(
    '409 ERR_CLIENT_ID_REUSED',
  );

  const [bill, other] = [fileOf('boleto.pdf', '%PDF-1.4 100'), fileOf('boleto.pdf', '%PDF-1.4 900')];
  const byAgent = async (file) => (await agent.upload(path, 'medias', [file], { clientId: 'b' })).status;
  const bySystem = async (file) =>
    (
      await shop.system
        .upload('/messages/send', 'medias', [file], { number: customer.number })
        .set('Idempotency-Key', 'k')
    ).status;
  expect([await byAgent(bill), await byAgent(bill), await byAgent(other)]).toEqual([200, 200, 409]);
  expect([await bySystem(bill), await bySystem(bill), await bySystem(other)]).toEqual([200, 200, 422]);
  expect((await shop.messagesIn(ticket)).filter(({ fromMe }) => fromMe)).toHaveLength(3);

  const chat = await agent.post('/chats', { title: 'Turno', users: [admin.id] });
  const say = (message) => agent.outcome('POST', `/chats/${chat.id}/messages`, { clientId: 'a', message });
  expect([await say('Um'), await say('Um'), await say('Dois')]).toEqual([
    '200',
    '200',
    '409 ERR_CLIENT_ID_REUSED',
  ]);
});

it('sends a file as a picture only if it is one', async () => {
  const { ticket } = await shop.attending();
  const kindOf = async (file) =>
    (await agent.upload(`/messages/${ticket.id}`, 'medias', [file])).body.mediaType;
  expect(await kindOf(fileOf('foto.png', 'só texto', 'image/png'))).toBe('application');
  expect(await kindOf(fileOf('filme.mp4', 'só texto', 'video/mp4'))).toBe('application');
  expect(await kindOf(fileOf('foto.jpg', '\0\0\0\x18ftypisom\0\0\0\0isomiso2', 'image/jpeg'))).toBe('video');
  expect(await kindOf({ name: 'foto.jpg', type: 'image/jpeg', bytes: picture() })).toBe('image');
});

it('marks a ticket for as long as a reply of it has failed', async () => {
  const { ticket, customer } = await shop.attending();
  const live = await agent.listen();
  const mark = () =>
    live.of('ticket').findLast((event) => event.ticket?.id === ticket.id)?.ticket.hasFailedMessage;
  await whatsapp.setFaults({ number: customer.number, refuseWith: 463 });
  const sent = [];
  for (const body of ['Um', 'Dois']) sent.push(await agent.post(`/messages/${ticket.id}`, { body }));
  await until(async () => (await shop.messagesIn(ticket)).filter(({ ack }) => ack === -1).length === 2);
  await expect.poll(mark).toBe(true);

  await whatsapp.setFaults({ number: customer.number });
  await agent.post(`/messages/${sent[0].id}/retry`);
  expect(await agent.get(`/tickets/${ticket.id}`)).toMatchObject({ hasFailedMessage: true });
  await agent.delete(`/messages/${sent[1].id}`);
  await expect.poll(mark).toBe(false);
});

it('answers a merged contact at the number that wrote last, and finds both numbers and protocols', async () => {
  const [first, second] = [await shop.attending('Oi'), await shop.attending('Número novo')];
  await admin.post(`/contacts/${first.ticket.contactId}/merge`, { absorbedId: second.ticket.contactId });
  await agent.post(`/messages/${first.ticket.id}`, { body: 'Anotado' });
  await expect.poll(second.customer.inbox).toEqual(['Anotado']);
  expect(first.customer.inbox()).toEqual([]);

  for (const { customer, ticket } of [first, second]) {
    for (const term of [customer.number, customer.number.slice(-8), ticket.protocol])
      expect(await search(term)).toMatchObject([{ id: first.ticket.id }]);
    expect((await admin.get(`/contacts?searchParam=${customer.number}`)).count).toBe(1);
  }
});

it("finds words apart, notes and documents' names, and gives every match", async () => {
  const { ticket, customer } = await shop.attending('Quero a moto vermelha usada', 'Maria da Silva Souza');
  await customer.write('A USADA, aquela móto');
  await customer.write(
    '',
    asMedia('document', pdf(), 'application/pdf', { fileName: 'Comprovante março.pdf' }),
  );
  await agent.post('/ticket-notes', { ticketId: ticket.id, note: 'Prefere retirar no sábado' });
  const [earlier, later, document] = await shop.messagesIn(ticket);

  expect(await search('moto usada')).toMatchObject([
    { id: ticket.id, match: { messageId: later.id, earlierIds: [earlier.id] } },
  ]);
  expect(await search('souza maria')).toMatchObject([{ id: ticket.id, match: null }]);
  expect(await search('comprovante marco')).toMatchObject([
    { match: { messageId: document.id, excerpt: 'Comprovante março.pdf' } },
  ]);
  expect(await search('sabado retirar')).toMatchObject([
    { id: ticket.id, matchingNote: 'Prefere retirar no sábado' },
  ]);
  expect(await search('moto azul')).toEqual([]);
  const colleague = await shop.user({ queueIds: [shop.sales.id] });
  for (const term of ['sabado', 'comprovante']) expect(await search(term, colleague)).toEqual([]);
});

it('keeps a card in one lane when a tag becomes a lane', async () => {
  const [lane, label] = [
    await admin.post('/tags', { name: 'Proposta', kanban: 1 }),
    await admin.post('/tags', { name: 'Quente' }),
  ];
  const [{ ticket: inLane }, { ticket: free }] = [await shop.attending(), await shop.attending()];
  for (const [ticket, tag] of [
    [inLane, lane],
    [inLane, label],
    [free, label],
  ])
    await admin.put(`/ticket-tags/${ticket.id}/${tag.id}`);
  await admin.put(`/tags/${label.id}`, { kanban: 1 });
  const cardsIn = async ({ id }) =>
    (await admin.get(`/ticket/kanban?lane=${id}`)).tickets.map((ticket) => ticket.id);
  expect([await cardsIn(lane), await cardsIn(label)]).toEqual([[inLane.id], [free.id]]);
});

it('refuses a shortcut that its user already has', async () => {
  const add = (who, shortcode, geral) =>
    who.outcome('POST', '/quick-messages', { shortcode, message: 'Oi', geral });
  expect([await add(admin, 'horário', true), await add(admin, 'meu', false)]).toEqual(['200', '200']);
  expect([await add(agent, '/Horario', false), await add(agent, 'meu', false)]).toEqual([
    '400 ERR_DUPLICATED_SHORTCUT',
    '200',
  ]);
});

it('lets a member leave a chat, which passes on and ends with its last member', async () => {
  const { id } = await agent.post('/chats', { title: 'Plantão', users: [admin.id] });
  await agent.post(`/chats/${id}/leave`);
  expect(await agent.outcome('GET', `/chats/${id}`)).toMatch(/^40[34]/);
  expect(await admin.get(`/chats/${id}`)).toMatchObject({ ownerId: admin.id, users: [{ userId: admin.id }] });
  await admin.post(`/chats/${id}/leave`);
  expect(await admin.outcome('GET', `/chats/${id}`)).toMatch(/^404/);
});

describe('a record and its file', () => {
  const photo = { name: 'foto.jpg', type: 'image/jpeg', bytes: picture() };
  const notes = fileOf('regras.txt', 'Abrimos às 8', 'text/plain');

  it.each([
    [
      '/announcements',
      { title: 'Aviso', text: 'Novo', status: true },
      fileOf('foto.png', 'nada', 'image/png'),
      photo,
      'mediaName',
    ],
    ['/ai-configurations', { modulo: 'Outro', titulo: 'Regras' }, photo, notes, 'arquivo'],
  ])('are saved together or not at all, at %s', async (path, draft, refused, accepted, nameField) => {
    const { admin: owner } = await givenCompany(product, { admin: { super: true } });
    const create = (file) => owner.upload(path, 'file', [file], { json: JSON.stringify(draft) });
    const before = await owner.get(path);
    expect((await create(refused)).body.fields).toHaveProperty('file');
    expect(await owner.get(path)).toEqual(before);

    const { body: saved } = await create(accepted);
    expect(saved).toMatchObject({ ...draft, [nameField]: accepted.name });
    const change = owner
      .attempt('PUT', `${path}/${saved.id}`)
      .field({ json: '{"title": "Outro", "titulo": "Outro"}' });
    expect((await change.attach('file', refused.bytes, refused.name)).body.fields).toHaveProperty('file');
    expect(await owner.put(`${path}/${saved.id}`, { removeMedia: true })).toMatchObject({
      ...draft,
      [nameField]: null,
    });
  });

  it('are saved whole by a transaction that lost a race and ran again', async () => {
    // A sequence is not rolled back, so every other audit entry fails as a lost race does, after its action.
    const run = (statement) => ask(product.environment.DATABASE_URL, statement);
    await run(`CREATE SEQUENCE tries;
      ALTER TABLE audit_entries ADD CONSTRAINT race CHECK (changes = '[]' OR nextval('tries') % 2 = 0) NOT VALID`);
    const json = JSON.stringify({ modulo: 'Outro', titulo: 'Regras' });
    const { body } = await admin.upload('/ai-configurations', 'file', [notes], { json });
    await run('ALTER TABLE audit_entries DROP CONSTRAINT race');
    expect(body).toMatchObject({ arquivo: 'regras.txt' });
    expect(await query(sql`SELECT last_value FROM tries`)).toEqual([{ lastValue: 2 }]);
  });
});
