import { findOrCreateContact, query, sql, transaction } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCompany, givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent } = shop;

const add = (name, number = newNumber(), more = {}) => agent.post('/contacts', { name, number, ...more });
const refusalOf = (number) => agent.outcome('POST', '/contacts', { name: 'Outra', number });

it('creates a contact from a number as people write it, and tells the company in a small event', async () => {
  const ear = await admin.listen();
  const extraInfo = [{ name: 'CPF', value: '012.345.678-90' }];
  const { id } = await add('Lúcia Prado', '(31) 98877-0101', { email: 'Lucia@Example.test', extraInfo });

  expect(await agent.get(`/contacts/${id}`)).toMatchObject({
    uuid: expect.stringMatching(/^[\da-f-]{36}$/),
    number: '5531988770101',
    email: 'lucia@example.test',
    extraInfo,
    whatsapp: null,
  });
  await expect.poll(() => ear.of('contact')[0]).toMatchObject({ action: 'create', contact: { id } });
  expect(ear.of('contact')[0].contact).not.toHaveProperty('extraInfo');
  expect((await shop.customer('Lu', '5531988770101').write('Oi')).contactId).toBe(id);
});

it('refuses a number that is taken, in either form, malformed or not on WhatsApp', async () => {
  await add('Primeira', '5531988770202');
  expect(await refusalOf('5531988770202')).toBe('400 ERR_DUPLICATED_CONTACT');
  expect(await refusalOf('+55 31 8877-0202')).toBe('400 ERR_DUPLICATED_CONTACT');
  expect(await refusalOf('não tenho')).toBe('400 ERR_MALFORMED_NUMBER');
  expect(await refusalOf('5531988770000')).toMatch(/^4\d\d ERR_WAPP_INVALID_CONTACT/);

  const number = newNumber();
  const outcomes = await Promise.all([1, 2, 3].map(() => refusalOf(number)));
  expect(outcomes.toSorted()).toEqual(['200', '400 ERR_DUPLICATED_CONTACT', '400 ERR_DUPLICATED_CONTACT']);
});

it('writes to the new number after a change, and takes the old one for a stranger', async () => {
  const { customer, ticket } = await shop.attending();
  const moved = shop.customer();
  const changed = await agent.put(`/contacts/${ticket.contactId}`, { number: moved.number });
  expect(changed).toMatchObject({ number: moved.number, whatsapp: { name: shop.line.name } });

  await agent.post(`/messages/${ticket.id}`, { body: 'Número novo?' });
  await until(() => moved.inbox().includes('Número novo?'));
  expect(customer.inbox()).toEqual([]);
  expect((await moved.write('Sim')).id).toBe(ticket.id);
  expect((await customer.write('Quem é?')).contactId).not.toBe(ticket.contactId);
  expect(await agent.outcome('PUT', `/contacts/${ticket.contactId}`, { number: customer.number })).toBe(
    '400 ERR_DUPLICATED_CONTACT',
  );
});

it.each(['J', 'Maria '.repeat(12).trim()])(
  'lets the name %s from WhatsApp stay through an edit',
  async (name) => {
    const path = `/contacts/${(await shop.customer(name).write('Oi')).contactId}`;
    const edited = await agent.put(path, { ...(await agent.get(path)), email: 'j@example.test' });
    expect(edited).toMatchObject({ name, email: 'j@example.test' });
    expect(await agent.outcome('PUT', path, { name: 'K' })).toBe('400 ERR_VALIDATION');
  },
);

it.each([
  [{ group: '120363000000000001' }, '400 ERR_GROUP_HAS_NO_NUMBER'],
  [{ lid: '90000000000001' }, '200'],
])('edits a contact with no number, at %j', async (address, onGivingOne) => {
  const { id } = await transaction(() => findOrCreateContact(shop, { address, isConfirmed: true }));
  const path = `/contacts/${id}`;
  expect(await agent.put(path, { name: 'Obra', number: '' })).toMatchObject({ name: 'Obra', number: '' });
  expect(await agent.outcome('PUT', path, { number: newNumber() })).toBe(onGivingOne);
});

it("takes a deleted contact's tickets out of open inboxes", async () => {
  const { ticket } = await shop.attending();
  const ear = await agent.listen();
  await admin.delete(`/contacts/${ticket.contactId}`);

  await expect
    .poll(() => ear.of('contact'))
    .toContainEqual({ action: 'delete', contactId: ticket.contactId });
  expect(ear.of('ticket').at(-1)).toMatchObject({ action: 'delete', ticketId: ticket.id });
  expect(await admin.outcome('GET', `/tickets/${ticket.id}`)).toBe('404 ERR_NO_TICKET_FOUND');
});

it("lists by name, and filters by search and by the company's days, with no connection online", async () => {
  const { admin: owner } = await givenCompany(product);
  const names = async (filter) => (await owner.get(`/contacts?${filter}`)).contacts.map(({ name }) => name);
  await owner.post('/contacts', { name: 'Érica', number: '5531988770000' });
  for (let n = 10; n < 41; n++) await owner.post('/contacts', { name: `Fábio ${n}`, number: newNumber() });
  // 23:30 on the 9th in São Paulo.
  await query(sql`UPDATE contacts SET created_at = '2020-03-10T02:30Z' WHERE name = 'Érica'`);

  expect(await owner.get('/contacts')).toMatchObject({ count: 32, hasMore: true });
  expect(await names('pageNumber=2')).toEqual(['Fábio 39', 'Fábio 40']);
  expect(await names('searchParam=ERI')).toEqual(['Érica']);
  expect(await names('searchParam=(31) 8877-0000')).toEqual(['Érica']);
  expect(await names('date=2020-03-09')).toEqual(['Érica']);
  expect(await names('date=2020-03-10')).toEqual([]);
  expect(await names('dateStart=0000-01-01&dateEnd=2020-03-09')).toEqual(['Érica']);
  expect(await owner.get('/contacts/list')).toHaveLength(32);
});
