import type pg from 'pg';
import { DEMO_ADMIN } from '../../rig/withDemo.ts';
import { signIn, until } from '../../support/given.ts';
import { prepareHolds } from './holds.ts';
import { audience, customers, OFFICIAL, phoneAt, SHOP } from './people.ts';

const soon = () => new Date(Date.now() + 5000).toISOString();
const textFile = (name: string, text: string) => ({ name, bytes: Buffer.from(text), type: 'text/plain' });

/** Uses a running demo until every kind of work is waiting. Gives the ids that the test needs. */
export async function leaveWork({ url, phoneUrl, admin }, database: pg.Pool) {
  const phone = phoneAt(phoneUrl);
  const hold = await prepareHolds(database);
  const rowOf = (statement: string, ...values) =>
    until(async () => (await database.query(statement, values)).rows[0]);
  const jobWaits = (name: string) => rowOf('SELECT FROM jobs WHERE name = $1', name);
  const inboxOf = (role) => phone.get('/received', { number: customers[role] });
  const [line] = await admin.get('/whatsapp');
  const statusOf = async ({ id }) => (await admin.get(`/whatsapp/${id}`)).status;
  const tickets = {};

  const send = (role, text, more = {}) =>
    phone.post('/send', { from: customers[role], to: SHOP, name: role, text, ...more });
  async function write(role, text, more = {}) {
    const { id } = await send(role, text, more);
    const stored = await rowOf('SELECT ticket_id::integer AS id FROM messages WHERE channel_id = $1', id);
    tickets[role] = stored.id;
  }
  async function talk(role, texts, more = {}) {
    for (const text of texts) {
      const before = (await inboxOf(role)).length;
      await write(role, text, more);
      await until(async () => (await inboxOf(role)).length > before);
    }
  }
  const contactOf = async (role) => (await admin.get(`/tickets/${tickets[role]}`)).contact.id;
  const reply = (role, body) => admin.post(`/messages/${tickets[role]}`, { body });
  async function listOf(name, numbers) {
    const { id } = await admin.post('/contact-lists', { name });
    for (const number of numbers)
      await admin.post('/contact-list-items', { name: 'Cliente', number, contactListId: id });
    return id;
  }
  const campaignFor = (contactListId, text, more = {}) =>
    admin.post('/campaigns', { name: text, message1: text, whatsappId: line.id, contactListId, ...more });

  // With the number offline, nobody can confirm a typed contact.
  await phone.post('/faults', { number: SHOP, offline: true });
  await until(async () => (await statusOf(line)) !== 'CONNECTED');
  const typed = await admin.post('/contacts', { name: 'typed', number: customers.typed });
  await phone.post('/faults', { number: SHOP });
  await until(async () => (await statusOf(line)) === 'CONNECTED');
  tickets.typed = (await admin.post('/tickets', { contactId: typed.id, userId: admin.id })).id;

  // Conversations under way.
  await admin.put(`/whatsapp/${line.id}`, { timeToTransfer: 0 });
  await admin.post('/campaign-settings', { settings: { messageInterval: 0 } });
  await Promise.all([
    ...['answered', 'unacknowledged', 'hidden', 'blocked', 'snoozed', 'reminded', 'quoted'].map(
      async (role) => {
        await talk(role, ['Oi'], role === 'hidden' ? { addressing: 'lid' } : {});
        await admin.put(`/tickets/${tickets[role]}`, { status: 'open', userId: admin.id });
      },
    ),
    talk('halfway', ['Oi', 'Oficina', 'Revisões']),
    ...['asking', 'pausing'].map((role) => talk(role, ['Oi', 'Assistente virtual'])),
  ]);
  const motorcycles = await addMotorcycles(admin);
  const quote = (price) =>
    admin.post('/quotes', {
      ticketId: tickets.quoted,
      motorcycleId: motorcycles[0],
      price,
      options: [{ kind: 'cash' }],
    });
  const quotes = { sent: (await quote(10_001)).id };
  const optingOut = await admin.post('/contacts', { name: 'optingOut', number: customers.optingOut });
  const everybody = await listOf('Todos', [customers.optingOut, ...audience]);
  const invited = await listOf('Convidados', [customers.invited]);
  await until(async () => (await database.query('SELECT FROM outbox')).rowCount === 0);

  // The outbox, and the work that needs a connection.
  const { name: connectionJobs } = await rowOf(
    `SELECT coalesce(to_regclass('connection_jobs'), to_regclass('errands'))::text AS name`,
  );
  await hold(connectionJobs);
  await hold('outbox', `NEW.contact_id <> ${optingOut.id}`);
  await write('answered', 'Meu documento', {
    media: { kind: 'document', base64: btoa('CNH 123'), mimetype: 'text/plain', fileName: 'cnh.txt' },
  });
  await admin.post(`/tickets/${tickets.answered}/read`);
  await reply('answered', 'Primeira');
  await reply('answered', 'Segunda');
  await admin
    .upload(`/messages/${tickets.answered}`, 'medias', [textFile('tabela.txt', 'R$ 10')])
    .expect(200);
  await reply('hidden', 'Sem número');
  await reply('typed', 'Nunca confirmado');
  await admin.put(`/contacts/${await contactOf('blocked')}/block`);
  await phone.post('/picture', { number: customers.greeted, base64: btoa('foto') });
  await write('greeted', 'Oi');
  await rowOf(`SELECT FROM messages WHERE ticket_id = $1 AND origin = 'bot'`, tickets.greeted);
  const official = await admin.post('/whatsapp', {
    name: 'Oficial',
    isOfficial: true,
    ...(await phone.post('/official', { number: OFFICIAL })),
  });
  await until(async () => (await statusOf(official)) === 'CONNECTED');

  for (const [name, price] of [
    ['discarded', 10_002],
    ['marked', 10_003],
  ]) {
    quotes[name] = (await quote(price)).id;
    const { id } = await rowOf('SELECT message_id AS id FROM quotes WHERE id = $1', quotes[name]);
    await admin.delete(`/messages/${id}`);
  }

  const running = await campaignFor(everybody, 'Oferta');
  await admin.post(`/campaigns/${running.id}/start`);
  await until(async () => (await inboxOf('optingOut')).length > 0);
  await rowOf('SELECT FROM campaign_shippings WHERE ack = 0 HAVING count(*) = 5');

  // Each step of a bot, last first.
  await hold('jobs', `NEW.name = 'askResponder'`);
  await write('asking', 'Qual é o horário?');
  await jobWaits('askResponder');
  await hold('jobs', `NEW.name IN ('askResponder', 'wakeBot')`);
  await write('pausing', 'Vocês financiam?');
  await rowOf(`SELECT FROM jobs WHERE name = 'wakeBot' AND payload ->> 'ticketId' = $1`, tickets.pausing);
  await hold('jobs');
  await write('unheard', 'Oi');
  await write('optingOut', 'SAIR');

  // The other jobs.
  await admin.put(`/tickets/${tickets.snoozed}/snooze`, { until: soon() });
  await admin.post('/schedules', {
    contactId: await contactOf('reminded'),
    body: 'Lembrete',
    sendAt: soon(),
  });
  const scheduled = await campaignFor(invited, 'Convite', { scheduledAt: soon() });
  const payer = await signIn({ url }, 'customer@demo.test', DEMO_ADMIN.password);
  await payer.post('/subscription', { invoiceId: (await payer.get('/subscription')).invoice.id });
  await phone.post('/pix/pay', { code: (await phone.get('/pix'))[0].code, silently: true });
  const [staying, paid, unpaid] = await Promise.all(
    ['loja@horizonte.test', 'pedidos@trigobom.test', 'ola@amigofiel.test'].map((email) =>
      rowOf(
        'SELECT invoices.id, company_id::integer FROM invoices JOIN companies ON companies.id = company_id WHERE email = $1',
        email,
      ),
    ),
  );
  for (const { id } of [staying, paid]) await admin.post(`/invoices/${id}/confirm`, {});
  const deletedCompanies = [paid.company_id, unpaid.company_id];
  for (const id of deletedCompanies) await admin.delete(`/companies/${id}`);
  const imported = await listOf('Importados', []);
  const sheet = (number) => [textFile('contatos.csv', `nome,numero\nImportado,${number}\n`)];
  await Promise.all([
    admin.upload('/contacts/import', 'file', sheet('5531988770301')),
    admin.upload(`/contact-lists/${imported}/upload`, 'file', sheet('5531988770302')),
  ]);
  // Seconds after it was sent, as when a seller comes back to it.
  for (const status of ['lost', 'open']) await admin.put(`/quotes/${quotes.marked}`, { status });
  const unchecked = await listOf('A conferir', ['5531988770303', '5531988770000']);
  await rowOf(
    `SELECT FROM jobs WHERE name = 'checkListNumbers' AND id IN (SELECT id FROM holds.held WHERE table_name = 'jobs')`,
  );
  await admin.post('/webhooks', { url: `${phoneUrl}/n8n/webhook/leads`, topics: ['ticket'] });
  await admin.put(`/tickets/${tickets.reminded}`, { status: 'pending', userId: null });
  await jobWaits('deliverWebhook');

  // A message that was stored and not handled, and a reply that left and was not acknowledged.
  await hold('arrivals');
  await send('arriving', 'Oi');
  await rowOf(`SELECT FROM holds.held WHERE table_name = 'arrivals'`);
  await hold('outbox', `NEW.contact_id <> ${await contactOf('unacknowledged')}`);
  await phone.post('/faults', { number: SHOP, withholdAcks: true });
  const countSent = async () => (await phone.get('/outgoing', { number: SHOP })).length;
  const sent = await countSent();
  await reply('unacknowledged', 'Sem confirmação');
  await until(async () => (await countSent()) > sent);
  await phone.post('/faults', { number: SHOP });

  const received = {};
  for (const role of Object.keys(customers)) received[role] = (await inboxOf(role)).length;
  return {
    received,
    sent: await countSent(),
    tickets,
    quotes,
    motorcycles,
    campaigns: [running.id, scheduled.id],
    lists: { imported, unchecked },
    line: line.id,
    official: official.id,
    deletedCompanies,
  };
}

/** Three motorcycles of 10,000 in a consortium of 50 months, whose instalments come to 11,500, 9,900 and 9,899.50. */
async function addMotorcycles(admin) {
  const { id: consortiumId } = await admin.post('/consortiums', { name: 'Grupo 50' });
  const { id } = await admin.post('/consortiumDeadlines', { consortiumId, term: 50 });
  const motorcycles = [];
  for (const value of [230, 198, 197.99]) {
    const name = `Moto ${value}`;
    const { id: motorcycleId } = await admin.post('/motorcycles', { crmId: name, name, value: 10_000 });
    const deadlines = [{ id, value }];
    await admin.post('/consortium-motorcycle', { consortiumId, motorcycleId, baseValue: 10_000, deadlines });
    motorcycles.push(motorcycleId);
  }
  return motorcycles;
}
