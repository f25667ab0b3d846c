import fs from 'node:fs';
import { join } from 'node:path';
import {
  closeInactiveTickets,
  hashPassword,
  issueInvoices,
  Prompt,
  readSecretSetting,
  routeUnqueuedTickets,
  transaction,
  unseal,
} from '@balcao/core';
import { expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenCompany, newNumber, PASSWORD, signIn, until } from '../support/given.ts';
import { pairWithHistory } from '../support/history.ts';
import { startProduct } from '../support/product.ts';
import { ask, balcao, contentsOf, newDatabase, scratch } from './balcao.ts';

const product = await startProduct();
const here = (statement) => ask(product.environment.DATABASE_URL, statement);
await givenCompany(product, { admin: { email: 'taken@example.test' } });

const source = await newDatabase();
for (const name of ['schema', 'rows'])
  await ask(source, fs.readFileSync(new URL(`whaticket/${name}.sql`, import.meta.url), 'utf8'));
await ask(source, 'UPDATE "Users" SET "passwordHash" = $1', [
  (await hashPassword(PASSWORD)).replace('$2b', '$2a'),
]);
await ask(source, `UPDATE "Users" SET super = true WHERE name = 'Marta'`);

const folder = join(scratch, 'public');
const files = [
  'company1/17000.pdf',
  'quickMessage/18000.pdf',
  'company1/fileList/1/catalogo.pdf',
  '../outside.txt',
];
for (const name of files) {
  fs.mkdirSync(join(folder, name, '..'), { recursive: true });
  fs.writeFileSync(join(folder, name), `%PDF-1.4 ${name}`);
}

const moveIn = (...more) =>
  balcao(product.environment, ['import-whaticket', '--database', source, '--public', folder, ...more]);
const reportOf = ({ stdout }) =>
  String(stdout).trim().split('\n').slice(0, -1).join('\n').replace(/ +/g, ' ');

let [rehearsed, marta, ticket] = [];

it('rehearses without a trace, and accounts for every row and table', async () => {
  const kept = async () => {
    const { jobs: _, workers: __, ...tables } = await contentsOf(product.environment.DATABASE_URL);
    return [
      tables,
      await here(`SELECT * FROM pg_sequences WHERE sequencename !~ '^jobs' ORDER BY sequencename`),
    ];
  };
  const before = await kept();
  const run = await moveIn('--dry-run', '--report', join(scratch, 'report.csv'));
  expect(run).toMatchObject({ code: 0, output: expect.stringContaining('Messages: 1,000 of 1,512') });
  expect(await kept()).toEqual(before);
  expect(fs.readdirSync(product.environment.DATA_DIR)).toEqual(['app-secret']);

  rehearsed = reportOf(run);
  for (const line of [
    'Users 4 3 0 1 0\n 1 skipped: its companyId leads nowhere (4)',
    'sign in as taken+3@example.test (3)',
    'not one here unless a super makes them one (1)\n columns left behind: tokenVersion',
    'WhatsappQueues 3 1 0 2 0',
    'UserQueues 2 1 0 1 0\n 1 skipped: its queueId leads nowhere (3/1)',
    'Contacts 5 4 1 0 0',
    'Tickets 7 4 1 2 0',
    'skipped: it is of two companies at once (6)',
    'out of range for type integer (7)',
    'Messages 1,512 1,510 1 1 0',
    '2 changed: its file is not in the public folder (E, F)',
    'Skipped the table Baileys (1 row): Balcão has no place for it',
    'Skipped the table Stores (1 row): it lacks name, address, phone',
  ])
    expect(rehearsed).toContain(line);
  for (const { tablename } of await ask(
    source,
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
  ))
    expect(rehearsed).toMatch(new RegExp(`^(${tablename} .* 0$|Skipped the table ${tablename} )`, 'm'));
  expect(fs.readFileSync(join(scratch, 'report.csv'), 'utf8')).toContain(
    'Messages,K,skipped,its ticketId leads nowhere',
  );
});

it('goes on after it is cut off, shows nobody half of it, and does nothing twice', async () => {
  const original = await contentsOf(source);
  await here(`
    CREATE FUNCTION cut_off() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
    CREATE TRIGGER cut_off BEFORE INSERT ON messages FOR EACH ROW WHEN (NEW.channel_id = 'J') EXECUTE FUNCTION cut_off()`);
  expect((await moveIn()).code).toBe(1);
  expect(await here('SELECT count(*) FROM messages')).toEqual([{ count: 1000 }]);
  await expect(signIn(product, 'marta@example.test')).rejects.toThrow(/answered 40/);

  await here('DROP FUNCTION cut_off CASCADE');
  expect(reportOf(await moveIn())).toBe(rehearsed);
  expect((await moveIn()).output).toContain('imported before');
  expect(await here('SELECT count(*) FROM messages')).toEqual([{ count: 1510 }]);
  expect(await contentsOf(source)).toEqual(original);
});

it('makes no super of one who was a super there', async () => {
  marta = await signIn(product, 'marta@example.test');
  expect(await marta.outcome('GET', '/companies')).toBe('403 ERR_NO_PERMISSION');
});

it('brings conversations, with twins as one', async () => {
  ticket = await marta.get('/tickets/u/11111111-1111-4111-8111-111111111111');
  expect(ticket).toMatchObject({
    status: 'open',
    user: { name: 'Rui' },
    queue: { id: 1, name: 'Vendas' },
    contact: { name: 'Célia Matos', email: 'celia@example.test' },
    tags: [{ name: 'Quente', kanban: 1 }],
    unreadMessages: 3,
    lastMessageType: 'call_log',
    waitingSince: '2025-03-10T10:03:00.000Z',
  });
  const { messages } = await marta.get(`/messages/${ticket.id}`);
  expect(messages).toMatchObject([
    { body: 'Olá, orçamento?', origin: 'customer', createdAt: '2025-03-10T10:00:00.000Z' },
    { body: 'Escolha', origin: 'bot', ack: 1 },
    {
      body: 'Claro',
      ack: 3,
      quotedMsg: { body: 'Olá, orçamento?' },
      reactions: [{ emoji: '👍', name: 'Célia Matos' }],
    },
    { body: '', details: { media: { name: 'Orçamento nº 3.pdf', mimeType: 'application/pdf' } } },
    { body: 'Sumiu', mediaType: 'image', mediaUrl: null, failure: 'ERR_MEDIA_NOT_IMPORTED' },
    { mediaUrl: null },
    { details: { location: { latitude: -25.4, longitude: -49.2 } } },
    { details: { cards: [{ name: 'Ana', numbers: ['5511911112222'] }] } },
    { mediaType: 'call_log' },
  ]);
  expect(String((await marta.download(messages[3].mediaUrl)).body)).toBe('%PDF-1.4 company1/17000.pdf');
  expect((await marta.get(`/contacts/${ticket.contactId}`)).extraInfo).toEqual([
    { name: 'CPF', value: '123' },
    { name: 'Moto', value: 'CG' },
  ]);
  expect(await marta.get(`/ticket-notes/list?ticketId=${ticket.id}`)).toMatchObject([
    { note: 'Sem ticket' },
    { note: 'Quer a azul', user: { name: 'Rui' } },
  ]);
  expect(await marta.get('/tickets?showAll=true&status=open')).toMatchObject({ count: 2 });
  expect((await marta.get('/tickets?showAll=true&searchParam=orcamento')).tickets).toMatchObject([
    { id: ticket.id },
  ]);
  expect(
    await here('SELECT address FROM contacts JOIN identities ON contact_id = contacts.id WHERE is_group'),
  ).toEqual([{ address: { group: '5511977776666-1600000000' } }]);
  const pedro = await signIn(product, 'taken+3@example.test');
  expect((await pedro.get('/contacts')).contacts).toMatchObject([{ name: 'Célia na padaria' }]);
});

it('brings the rest, and reports carry on', async () => {
  const { counters, attendants } = await marta.get('/dashboard?date_from=2025-03-01&date_to=2025-03-05');
  expect(counters).toMatchObject({ supportFinished: 2, avgWaitTime: 5, avgSupportTime: 15 });
  expect(attendants.find(({ name }) => name === 'Rui')).toMatchObject({ tickets: 2, rating: 2 });

  const { companyId } = await marta.get('/campaigns/1');
  const expected = {
    [`/companies/${companyId}`]: { plan: { name: 'Ouro', users: 10 }, schedules: [{ startTime: '08:00' }] },
    '/invoices/all': expect.arrayContaining([
      expect.objectContaining({ status: 'paid', dueDate: '2025-02-10' }),
    ]),
    '/settings': expect.arrayContaining([{ key: 'userRating', value: 'enabled' }]),
    '/queue': [{ name: 'Vendas' }, { name: 'vendas (2)', promptId: 1 }, { integrationId: 1 }],
    '/queue-options?queueId=3&parentId=1': [{ title: 'Agendar' }],
    '/whatsapp/1': {
      status: 'DISCONNECTED',
      downReason: 'imported',
      token: 'token-antigo',
      queues: [{ id: 1 }],
    },
    '/whatsapp/2': { isOfficial: true, phoneNumberId: '1234', downReason: 'incomplete', isDefault: false },
    '/prompt': { prompts: [{ name: 'Vendedora', maxTokens: 1000, queueId: 1 }] },
    '/queueIntegration': { queueIntegrations: [{ typebotSlug: 'triagem', typebotExpires: 1440 }] },
    '/quick-messages/list': [{ shortcode: 'tabela', mediaName: 'Tabela.pdf' }],
    '/schedules': { schedules: [{ status: 'ENVIADA' }, { status: 'ERRO', failure: 'ERR_SCHEDULE_PAUSED' }] },
    '/contact-lists': { records: [{ name: 'Clientes', contactsCount: 2 }] },
    '/campaigns/1': {
      status: 'CANCELADA',
      shipping: [{ outcome: 'sent' }, { name: 'Bia', outcome: 'waiting' }],
    },
    '/campaigns/2': { status: 'CANCELADA', startedAt: null },
    '/files/1': { options: [{ name: 'Catálogo', path: expect.stringContaining('.pdf') }] },
    '/chats': { records: [{ title: 'Equipe', lastMessage: 'Marta: Bom dia' }] },
    '/motorcycles/1': { crmId: '7', value: 18990.9, description: '<p>Nova</p>' },
    '/cardBrands/1': { taxes: [{ installmentCount: 12, coeficiente: 0.09168 }] },
    '/consortium-motorcycle/1': [{ baseValue: 19000, deadlines: [{ term: 36, value: 612.4 }] }],
    '/financings/1': { tc: 800, motorcyclesCount: 1, financingTerms: [{ installment: 24 }] },
    '/motorcycle-promotions': { promotions: [{ startDate: '2025-03-01', endDate: '2025-03-31' }] },
    '/sellers': { sellers: [{ phone: '41988880001', storeId: null }] },
    '/helps/list': [{ video: 'abc123' }],
    '/announcements/1': { title: 'Aviso', priority: 1 },
  };
  for (const [path, answer] of Object.entries(expected))
    expect.soft({ [path]: await marta.get(path) }).toMatchObject({ [path]: answer });
  expect(await readSecretSetting({ companyId }, 'asaas')).toBe('chave-asaas');
  expect(String(unseal((await Prompt.findOne()).sealedApiKey))).toBe('sk-antiga');
});

it('sends nothing by itself, even once the number is scanned, and the old token sends', async () => {
  await marta.put('/whatsappsession/1');
  const [read, number] = [() => marta.get('/whatsapp/1'), newNumber()];
  await product.whatsapp.pair({ qr: await until(async () => (await read()).qrcode), number });
  await until(async () => (await read()).status === 'CONNECTED');
  product.clock.advance(2 * 3_600_000);
  marta = await signIn(product, 'marta@example.test');
  for (const job of [closeInactiveTickets, routeUnqueuedTickets, issueInvoices]) await transaction(job.run);
  expect(await here(`SELECT status, queue_id FROM tickets WHERE id IN (3, 5) ORDER BY id`)).toEqual([
    { status: 'open', queue_id: 1 },
    { status: 'pending', queue_id: null },
  ]);
  expect(await here(`SELECT value FROM invoices WHERE status = 'open'`)).toEqual([{ value: '299.70' }]);
  expect(await here(`SELECT name FROM jobs WHERE company_id IS NOT NULL`)).toEqual([]);
  expect(await here('SELECT count(*) FROM messages')).toEqual([{ count: 1510 }]);
  expect(product.mail.received('sul@example.test')).toEqual([]);

  // The bot hears this one, and not the call from before the move.
  const celia = '5541988887777';
  await product.whatsapp.send({ from: celia, to: number, text: '#' });
  await until(async () => (await marta.get(`/tickets/${ticket.id}`)).lastMessage === '#');
  await until(async () => (await here(`SELECT FROM jobs WHERE name = 'runBotOnNewMessages'`)).length === 0);
  await callerOf(product.url, 'token-antigo').post('/messages/send', {
    number: celia,
    body: 'Pedido pronto',
  });
  await marta.post('/campaigns/1/restart');
  const inboxOf = (person) => product.whatsapp.received(person).map(({ text }) => text);
  await expect.poll(() => inboxOf('5511955554444')).toEqual(['Feirão, Bia']);
  await expect.poll(() => inboxOf(celia)).toEqual(['Pedido pronto']);

  // A ticket that moves again is under the timers again.
  await marta.post('/messages/3', { body: 'Ainda aí?' });
  product.clock.advance(3_600_000);
  await expect.poll(() => inboxOf('5511977776666')).toEqual(['Ainda aí?', 'Encerramos por inatividade']);
});

it("takes from the phone's history only what the old system did not have", async () => {
  marta = await signIn(product, 'marta@example.test');
  const number = newNumber();
  const messages = [
    { id: 'Z', text: 'Olá, orçamento?', sentAt: '2025-03-10T09:59:58Z' },
    { id: 'B', text: 'Claro', fromMe: true, sentAt: '2025-03-10T10:01:00Z' },
    { text: 'Escrita durante a mudança', sentAt: '2025-03-11T10:00:00Z' },
  ];
  await product.whatsapp.savePastChats({ number, chats: [{ with: '554188887777', messages }] });
  await marta.put('/whatsapp/1', { historyDays: 3650 });
  expect((await pairWithHistory(product, marta, 1, number)).history).toMatchObject({ chats: 0, messages: 1 });
  const texts = (await marta.get(`/messages/${ticket.id}`)).messages.map(({ body }) => body);
  expect(messages.map(({ text }) => texts.filter((body) => body === text).length)).toEqual([1, 1, 1]);
});
