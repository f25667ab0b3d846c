import { afterAll, expect, it } from 'vitest';
import { startDovecot } from '../email/dovecot.ts';
import { newAddress } from '../email/driver.ts';
import { givenMailShop, QUICK } from '../email/given.ts';
import { givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const [product, dovecot] = await Promise.all([startProduct({ settings: QUICK }), startDovecot()]);
afterAll(dovecot.close);
const shop = await givenMailShop(product, dovecot);
const { admin, agent, sales } = shop;

it('tells a sender from a forged namesake, wherever either is listed', async () => {
  const ana = shop.customer('Ana Prado');
  const real = await ana.writes('Sou eu', { subject: 'Pedido 42' });
  const forged = await ana.writes('Nova chave', { subject: 'Mude o Pix', dmarc: 'fail' });
  const accounts = [false, true].map((mayBeForged) => [
    { channel: 'email', label: ana.address, mayBeForged },
  ]);

  expect((await shop.tickets()).map(({ mayBeForged }) => mayBeForged)).toEqual([false, true]);
  const { contacts } = await agent.get('/contacts?searchParam=Prado');
  expect(contacts.map((contact) => contact.accounts)).toEqual(accounts);
  const [{ kept, absorbed }] = await agent.get('/contacts/duplicates');
  expect([kept.accounts, absorbed.accounts]).toEqual(accounts);

  const merged = await admin.post(`/contacts/${real.contactId}/merge`, { absorbedId: forged.contactId });
  expect(merged.accounts).toEqual(accounts.flat());
  expect((await shop.tickets()).map(({ mayBeForged }) => mayBeForged)).toEqual([false, true]);
  expect((await admin.get(`/contacts/${real.contactId}/timeline?kind=ticket`)).events).toMatchObject([
    { channel: 'email', subject: 'Mude o Pix' },
    { channel: 'email', subject: 'Pedido 42' },
  ]);
  expect(await admin.get('/dashboard/breakdown?days=2&by=connection')).toMatchObject([
    { id: shop.line.id, name: shop.line.name, supportStarted: 2 },
  ]);
});

it('adds a contact with only an e-mail address, and writes to it', async () => {
  const email = newAddress('novo');
  for (const draft of [{}, { number: '', email: '' }, { number: '123', email }])
    expect(await agent.outcome('POST', '/contacts', { name: 'Novo', ...draft })).toMatch(/^400 /);
  const { id: contactId } = await agent.post('/contacts', { name: 'Novo', email });
  const ticket = await agent.post('/tickets', { contactId, queueId: sales.id, subject: 'Proposta' });
  await shop.reply(ticket, 'Segue');
  expect(await until(() => product.fakes.email.mailsTo(email)[0])).toMatchObject({ subject: 'Proposta' });
  // Another subject may always be started.
  expect((await agent.get(`/contacts/${contactId}/connections`)).ways).toEqual([
    { whatsappId: shop.line.id, recipient: email, ticketUuid: null },
  ]);
});

it("puts a form's lead who gave only an e-mail in line at the mailbox, and writes there", async () => {
  await admin.post('/whatsapp', { name: 'Número', isDefault: true });
  await admin.post('/campaign-settings', { settings: { messageInterval: 0, longerIntervalAfter: 0 } });
  const actions = [
    { action: 'ticket.return', input: {} },
    { action: 'message.send', input: { text: 'Recebemos' } },
  ];
  const rule = { name: 'Site', isOn: true, keepsHours: false, trigger: { type: 'webhook' }, actions };
  const { hookPath } = await admin.post('/rules', rule);
  const email = newAddress('lead');
  await admin.post(hookPath.slice('/api'.length), { email });
  expect((await until(() => product.fakes.email.mailsTo(email)[0])).text).toContain('Recebemos');
  expect((await shop.tickets()).filter(({ contact }) => contact.email === email)).toMatchObject([
    { status: 'pending', channel: 'email' },
  ]);
});

it('names the ticket under way on a connection only to those who may see it', async () => {
  const other = await givenShop(product);
  const number = newNumber();
  const { id: contactId } = await other.admin.post('/contacts', { name: 'Bia', number });
  const { uuid } = await other.admin.post('/tickets', { contactId });
  const waysFor = async (user) => (await user.get(`/contacts/${contactId}/connections`)).ways;
  const way = { whatsappId: other.line.id, recipient: number };
  expect(await waysFor(other.admin)).toEqual([{ ...way, ticketUuid: uuid }]);
  expect(await waysFor(other.agent)).toEqual([{ ...way, ticketUuid: null }]);
});
