import { query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;

const pastFigures = async ({ admin }) => {
  const { counters, attendants } = await admin.get('/dashboard');
  const { supportHappening: _, supportPending: __, ...past } = counters;
  return { ...past, rows: attendants.map(({ name, tickets }) => [name, tickets]) };
};

it('counts waits of under a minute in the mean', async () => {
  const shop = await givenShop(product);
  for (const seconds of [14, 69, 8, 9, 7, 7]) {
    const { ticket } = await shop.attending();
    await query(
      sql`UPDATE rounds SET started_at = accepted_at - ${seconds}::int * interval '1 second' WHERE ticket_id = ${ticket.id}`,
    );
  }
  expect((await pastFigures(shop)).avgWaitTime * 60).toBeCloseTo(19);
});

it('keeps every past figure when tickets, contacts, agents and connections are deleted', async () => {
  const shop = await givenShop(product);
  const { admin, agent } = shop;
  const motorcycle = await admin.post('/motorcycles', { crmId: 'CG', name: 'CG 160', value: '19990' });
  const tickets = [];
  for (const name of ['Ana Prado', 'Bia', 'Caio']) {
    const { ticket } = await shop.attending('Oi', name);
    for (let sent = 0; sent < 2; sent++) {
      const quote = await agent.post('/quotes', {
        ticketId: ticket.id,
        motorcycleId: motorcycle.id,
        options: [{ kind: 'cash' }],
      });
      if (sent === 1) await agent.put(`/quotes/${quote.id}`, { status: 'won' });
    }
    await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
    tickets.push(ticket);
  }
  const unanswered = await shop.customer().write('Alguém?');
  const before = [await pastFigures(shop), await admin.get('/quotes/report')];
  expect(before).toMatchObject([
    { supportStarted: 4, supportFinished: 3 },
    { totals: { sales: 3, conversations: 4 } },
  ]);

  expect(await admin.get(`/contacts/${tickets[0].contactId}/removal`)).toMatchObject([
    { effect: 'ticketsDeleted', count: 1 },
    { effect: 'messagesDeleted', count: 3 },
    { effect: 'dealsKept', count: 1 },
    { effect: 'quotesKept', count: 2 },
  ]);
  expect(await admin.get(`/whatsapp/${shop.line.id}/removal`)).toContainEqual({
    effect: 'ticketsClosed',
    count: 1,
    names: [],
  });
  await admin.delete(`/contacts/${tickets[0].contactId}/data`);
  await admin.delete(`/contacts/${tickets[1].contactId}`);
  await admin.delete(`/tickets/${tickets[2].id}`);
  await admin.delete(`/users/${agent.id}`);
  await admin.delete(`/whatsapp/${shop.line.id}`);
  expect(await admin.get(`/tickets/${unanswered.id}`)).toMatchObject({ status: 'closed' });
  expect([await pastFigures(shop), await admin.get('/quotes/report')]).toEqual(before);
  expect(await query(sql`SELECT DISTINCT body FROM quotes WHERE contact_id IS NULL`)).toEqual([{ body: '' }]);
});

it('says what deleting a queue or a user would leave behind', async () => {
  const { admin, agent, sales, line, attending } = await givenShop(product);
  await attending();
  await admin.post('/ai-configurations', { modulo: 'Outro', titulo: 'Regras', queueId: sales.id });
  expect(await admin.get(`/queue/${sales.id}/removal`)).toEqual([
    { effect: 'ticketsMoved', count: 1, names: [] },
    { effect: 'aiConfigurationsOff', count: 1, names: ['Regras'] },
    { effect: 'connectionsWithoutQueue', count: 1, names: [line.name] },
    { effect: 'usersWithoutQueue', count: 1, names: ['Rui'] },
  ]);
  expect(await admin.get(`/users/${agent.id}/removal`)).toEqual([
    { effect: 'ticketsReturned', count: 1, names: [] },
    { effect: 'queuesWithoutUsers', count: 1, names: ['Vendas'] },
  ]);
});

it("erases forwarded copies and a person's sessions, who can still write again", async () => {
  const shop = await givenShop(product);
  const { admin, agent, line } = shop;
  const [ana, bia] = [await shop.attending('Meu CPF é 123'), await shop.attending('Oi')];
  const [secret] = await shop.messagesIn(ana.ticket);
  await agent.post(`/messages/${secret.id}/forward`, { contactId: bia.ticket.contactId });
  await shop.delivered(ana.ticket, 'Anotado');
  await expect.poll(bia.customer.inbox).toEqual(['Meu CPF é 123']);
  const keysOf = async ({ ticket }) => {
    const [{ address }] = await query(
      sql`SELECT address FROM identities WHERE contact_id = ${ticket.contactId}`,
    );
    return () => query(sql`SELECT type FROM channel_keys WHERE id ~ ${`${address.lid}|${address.number}`}`);
  };
  const [anas, bias] = [await keysOf(ana), await keysOf(bia)];
  expect(await anas()).toContainEqual({ type: 'session' });

  const logins = whatsapp.logins(line.number);
  await admin.delete(`/contacts/${ana.ticket.contactId}/data`);
  await until(() => whatsapp.logins(line.number) > logins && whatsapp.isOnline(line.number));
  expect(await anas()).toEqual([]);
  expect(await bias()).toContainEqual({ type: 'session' });
  expect(await admin.get(`/tickets/${bia.ticket.id}`)).toMatchObject({ lastMessage: 'Oi' });
  expect(await shop.textsIn(bia.ticket)).toEqual(['Oi']);

  await ana.customer.send('Voltei');
  await expect.poll(async () => (await ana.customer.tickets())[0]?.lastMessage).toBe('Voltei');
});

it('takes a deleted message out of the preview', async () => {
  const shop = await givenShop(product);
  const { customer, ticket } = await shop.attending('Oi');
  const id = await customer.send('Senha 1234');
  await whatsapp.revoke({ from: customer.number, to: shop.line.number, id });
  await until(async () => (await shop.messagesIn(ticket))[1]?.isDeleted);
  expect(await shop.admin.get(`/tickets/${ticket.id}`)).toMatchObject({ lastMessage: 'Oi' });
});
