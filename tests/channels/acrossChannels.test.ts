import { expect, it, onTestFinished } from 'vitest';
import { givenCompany, givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';
import { telegram } from '../telegram/driver.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent, sales } = shop;
const bot = await telegram.connect(product, admin, { name: 'Bot', queueIds: [sales.id] });

let serial = 0;
/** A customer who is only on Telegram. */
async function attending() {
  const name = `Pessoa ${++serial}`;
  const customer = bot.customer(name);
  await customer.send('Oi');
  const { id } = await until(async () =>
    (await agent.get('/tickets?status=pending')).tickets.find(({ contact }) => contact.name === name),
  );
  return { customer, ticket: await agent.put(`/tickets/${id}`, { status: 'open' }) };
}
const waysTo = async ({ contactId }) => (await agent.get(`/contacts/${contactId}/connections`)).whatsappIds;
const textsOn = (number) => product.whatsapp.received(number).map(({ text }) => text);

it('keeps what goes by numbers on WhatsApp', async () => {
  const whatsappId = bot.line.id;
  for (const [method, path, body] of [
    ['POST', '/campaigns', { name: 'Oferta', whatsappId }],
    ['POST', '/tracked-links', { name: 'Cartaz', text: 'Oi', whatsappId }],
    ['PUT', `/whatsapp/${whatsappId}`, { token: 'um-token' }],
    ['PUT', `/whatsapp/${whatsappId}`, { isDefault: true }],
    ['POST', `/whatsapp/${whatsappId}/token`, {}],
  ])
    expect(await admin.outcome(method, path, body)).toBe('400 ERR_CHANNEL_LACKS_NUMBERS');
});

it("makes a company's first number its default, whatever came before", async () => {
  const company = await givenCompany(product);
  const chat = await company.admin.post('/whatsapp', { name: 'Site', channel: 'siteChat' });
  const number = await company.admin.post('/whatsapp', { name: 'Loja' });
  await company.admin.delete(`/whatsapp/${number.id}`);
  expect([number.isDefault, (await company.admin.get(`/whatsapp/${chat.id}`)).isDefault]).toEqual([
    true,
    false,
  ]);
});

it('moves no connection to another channel, though a program sends the whole record back', async () => {
  const path = `/whatsapp/${bot.line.id}`;
  expect(await admin.put(path, await admin.get(path))).toMatchObject({
    channel: 'telegram',
    status: 'CONNECTED',
  });
  expect(await admin.outcome('PUT', path, { channel: 'baileys' })).toBe('400 ERR_CHANNEL_FIXED');
  expect(await admin.outcome('PUT', `/whatsapp/${shop.line.id}`, { channel: 'telegram' })).toBe(
    '400 ERR_CHANNEL_FIXED',
  );
});

it('starts and moves a ticket only where the customer can be reached', async () => {
  const [{ ticket }, onWhatsApp] = [await attending(), (await shop.attending()).ticket];
  expect([await waysTo(ticket), await waysTo(onWhatsApp)]).toEqual([[bot.line.id], [shop.line.id]]);
  for (const [{ id, contactId }, whatsappId] of [
    [ticket, shop.line.id],
    [onWhatsApp, bot.line.id],
  ]) {
    expect(await agent.outcome('PUT', `/tickets/${id}`, { whatsappId })).toBe('422 ERR_CONTACT_UNREACHABLE');
    expect(await agent.outcome('POST', '/tickets', { contactId, whatsappId, queueId: sales.id })).toBe(
      '422 ERR_CONTACT_UNREACHABLE',
    );
  }
});

it('carries on in WhatsApp once the number is known, and each ticket answers its own channel', async () => {
  const { customer, ticket } = await attending();
  const { contactId } = ticket;
  const [mistyped, number] = [newNumber(), newNumber()];
  for (const given of [mistyped, number]) await agent.put(`/contacts/${contactId}`, { number: given });
  const other = await agent.post('/tickets', { contactId, whatsappId: shop.line.id, queueId: sales.id });
  await customer.send('Ainda aqui');
  await agent.post(`/messages/${other.id}`, { body: 'Pelo WhatsApp' });
  await agent.post(`/messages/${ticket.id}`, { body: 'Pelo Telegram' });
  await expect
    .poll(() => [textsOn(number), customer.inbox()])
    .toEqual([['Pelo WhatsApp'], ['Pelo Telegram']]);
  const { events } = await agent.get(`/contacts/${contactId}/timeline`);
  expect(events.filter(({ kind }) => kind === 'ticket')).toHaveLength(2);

  await agent.put(`/tickets/${other.id}`, { status: 'closed' });
  await agent.put(`/tickets/${ticket.id}`, { whatsappId: shop.line.id });
  await agent.post(`/messages/${ticket.id}`, { body: 'Mudei de canal' });
  await expect.poll(() => textsOn(number)).toEqual(['Pelo WhatsApp', 'Mudei de canal']);
});

it('sends what was waiting by its own channel after a transfer, and takes no quote or change across', async () => {
  const { customer, ticket } = await attending();
  const number = newNumber();
  await agent.put(`/contacts/${ticket.contactId}`, { number });
  const sent = await agent.post(`/messages/${ticket.id}`, { body: 'Antes' });
  await expect.poll(async () => (await shop.messagesIn(ticket)).at(-1).ack).toBeGreaterThan(0);
  await admin.delete(`/whatsappsession/${bot.line.id}`);
  await agent.post(`/messages/${ticket.id}`, { body: 'Na fila' });
  await agent.put(`/tickets/${ticket.id}`, { whatsappId: shop.line.id });
  await admin.post(`/whatsappsession/${bot.line.id}`);
  await expect.poll(customer.inbox).toEqual(['Antes', 'Na fila']);

  expect(await agent.outcome('PUT', `/messages/${sent.id}`, { body: 'Editada' })).toBe(
    '409 ERR_MESSAGE_OF_OTHER_CHANNEL',
  );
  await agent.post(`/messages/${ticket.id}`, { body: 'Depois', quotedMsg: { id: sent.id } });
  await expect.poll(() => textsOn(number)).toEqual(['Depois']);
  expect((await shop.messagesIn(ticket)).at(-1).quotedMsg).toBeNull();
});

it('takes back every part of a long scheduled message', async () => {
  const { ticket } = await attending();
  const oursIn = async () => (await shop.messagesIn(ticket)).filter(({ fromMe }) => fromMe);
  await admin.delete(`/whatsappsession/${bot.line.id}`);
  onTestFinished(() => admin.post(`/whatsappsession/${bot.line.id}`));
  const { id } = await agent.post('/schedules', {
    contactId: ticket.contactId,
    body: 'Oferta. '.repeat(600),
    sendAt: new Date(Date.now() + 1000),
  });
  await expect.poll(oursIn).toHaveLength(2);
  await agent.delete(`/schedules/${id}`);
  expect(await oursIn()).toEqual([]);
});

it("counts a customer with no WhatsApp out of a campaign's audience", async () => {
  const tag = await admin.post('/tags', { name: 'Lead', color: '#112233' });
  for (const { ticket } of [await attending(), await shop.attending()])
    await admin.put(`/contacts/${ticket.contactId}`, { tagIds: [tag.id] });
  expect(await admin.post('/campaigns/preview', { tagListId: tag.id, text: 'Oi' })).toMatchObject({
    total: 1,
  });
});

it('leaves to people what n8n could not answer', async () => {
  const n8n = await startReceiver();
  const { id: integrationId } = await admin.post('/queueIntegration', {
    type: 'n8n',
    name: 'n8n',
    urlN8N: n8n.url,
  });
  const other = await telegram.connect(product, admin, {
    name: 'Com n8n',
    queueIds: [sales.id],
    integrationId,
  });
  await other.customer('Sem número').send('Oi');
  await until(async () =>
    (await agent.get('/tickets?status=pending')).tickets.find(
      ({ whatsappId, chatbot, useIntegration }) =>
        whatsappId === other.line.id && !chatbot && !useIntegration,
    ),
  );
  expect(n8n.requests).toEqual([]);
});

it('keeps both channels through a merge', async () => {
  const [here, there] = [await attending(), await shop.attending()];
  await admin.post(`/contacts/${here.ticket.contactId}/merge`, { absorbedId: there.ticket.contactId });
  for (const { ticket } of [here, there])
    await agent.post(`/messages/${ticket.id}`, { body: `Ticket ${ticket.id}` });
  await expect
    .poll(() => [here.customer.inbox(), there.customer.inbox()])
    .toEqual([[`Ticket ${here.ticket.id}`], [`Ticket ${there.ticket.id}`]]);
});

it('writes to a customer with no number where they last wrote, when no connection is chosen', async () => {
  const { customer, ticket } = await attending();
  const { contactId } = ticket;
  await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
  await agent.post('/schedules', {
    contactId,
    body: 'Lembrete da revisão',
    sendAt: new Date(Date.now() + 60_000),
  });
  product.clock.advance(61_000);
  await expect.poll(customer.inbox).toEqual(['Lembrete da revisão']);
  expect(await agent.post('/tickets', { contactId, queueId: sales.id })).toMatchObject({
    whatsappId: bot.line.id,
  });
});

it('asks for a rating, runs a rule and counts in the reports', async () => {
  await admin.put('/settings/userRating', { value: 'enabled' });
  await admin.post('/recipes/follow-up', {
    whatsappId: bot.line.id,
    afterSeconds: 1,
    text: 'Ainda tem interesse?',
  });
  const { customer, ticket } = await attending();
  await agent.post(`/messages/${ticket.id}`, { body: 'Temos' });
  await expect.poll(customer.inbox).toEqual(['Temos', 'Ainda tem interesse?']);
  await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
  await expect.poll(customer.inbox).toHaveLength(3);
  await customer.send('3');
  await expect
    .poll(async () => (await admin.get(`/dashboard?days=1&whatsappId=${bot.line.id}`)).attendants)
    .toContainEqual(expect.objectContaining({ id: agent.id, rating: 3 }));
});
