import { eventCatalogue } from '@balcao/contracts';
import { DAY, hoursChanged, pruneEvents, query, sql, transaction, withSavepoint } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { talker } from '../support/bots.ts';
import { givenShop, newNumber } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent, companyId, sales, line } = shop;
afterEach(product.clock.reset);

const workshop = await shop.queue({ name: 'Oficina', orderQueue: 2 });
await admin.put(`/users/${agent.id}`, { queueIds: [sales.id, workshop.id] });
await admin.put(`/whatsapp/${line.id}`, { queueIds: [sales.id, workshop.id], greetingMessage: 'Olá!' });

const eventsOf = (contactId) => query(sql`SELECT * FROM events WHERE contact_id = ${contactId} ORDER BY id`);

async function served(name) {
  const customer = talker(product, shop, name);
  await customer.says('Meu segredo');
  await customer.says('Oficina');
  const ticket = await agent.put(`/tickets/${(await customer.ticket()).id}`, { status: 'open' });
  await shop.delivered(ticket, 'Nosso segredo');
  await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
  await customer.news();
  return ticket;
}

it('keeps what happened, with who and what caused it, and nothing that was written', async () => {
  const { id: ticketId, contactId } = await served('Caio Reis');
  const events = await eventsOf(contactId);
  const story = events.filter(({ name }) => !['message.status', 'message.updated'].includes(name));
  expect(story.map(({ name, cause, userId }) => [name, cause, userId])).toEqual([
    ['ticket.queued', 'live', null],
    ['ticket.openedByCustomer', 'live', null],
    ['message.received', 'live', null],
    ['message.sent', 'bot', null],
    ['message.received', 'live', null],
    ['ticket.transferred', 'bot', null],
    ['ticket.accepted', 'live', agent.id],
    ['ticket.agentReplied', 'live', agent.id],
    ['message.sent', 'live', agent.id],
    ['ticket.closed', 'live', agent.id],
  ]);
  expect(story[5].data).toEqual({
    ticketId,
    status: 'pending',
    userId: null,
    queueId: workshop.id,
    before: { status: 'pending', userId: null, queueId: null },
  });
  for (const { name, data } of events)
    expect(eventCatalogue[name].parse({ ...data, contactId })).toEqual({ ...data, contactId });
  expect(JSON.stringify(events)).not.toMatch(/segredo|Caio|Olá/);
});

it('counts how many events led to one', async () => {
  await admin.put(`/whatsapp/${line.id}`, { complationMessage: 'Até logo' });
  const { contactId } = await served('Lia');
  const sent = (await eventsOf(contactId)).filter(({ name }) => name === 'message.sent');
  expect(sent.slice(-2)).toMatchObject([
    { cause: 'live', depth: 0 },
    { cause: 'bot', depth: 1 },
  ]);
});

it('follows a contact through a merge, and goes with its erasure', async () => {
  const [erased, other] = [await served('Ana'), await served('Bia')];
  const before = await eventsOf(erased.contactId);
  const kept = await admin.post('/contacts', { name: 'Ana Prado', number: newNumber() });
  await admin.post(`/contacts/${kept.id}/merge`, { absorbedId: erased.contactId });
  expect(await eventsOf(erased.contactId)).toEqual([]);
  expect(await eventsOf(kept.id)).toMatchObject(before.map(({ id }) => ({ id })));

  await admin.delete(`/contacts/${kept.id}/data`);
  const about = ({ id }) => query(sql`SELECT FROM events WHERE data ->> 'ticketId' = ${String(id)}`);
  expect(await about(erased)).toEqual([]);
  expect(await about(other)).not.toEqual([]);
});

it('keeps nothing of what was undone', async () => {
  const count = async () => (await query(sql`SELECT FROM events WHERE name = 'company.hoursChanged'`)).length;
  const before = await count();
  const emit = () => hoursChanged.emit({ companyId }, {});
  const emitAndFail = () => emit().then(() => Promise.reject(new Error('Undone')));
  await expect(transaction(emitAndFail)).rejects.toThrow('Undone');
  await transaction(async () => {
    await emit();
    await expect(withSavepoint(emitAndFail)).rejects.toThrow('Undone');
  });
  expect(await count()).toBe(before + 1);
});

it('keeps an event for 30 days', async () => {
  const { contactId } = await served('Davi');
  await product.worker.stop();
  product.clock.advance(29.9 * DAY);
  await pruneEvents.run();
  expect(await eventsOf(contactId)).not.toEqual([]);
  product.clock.advance(0.2 * DAY);
  await pruneEvents.run();
  expect(await eventsOf(contactId)).toEqual([]);
});
