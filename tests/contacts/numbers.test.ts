import { expect, it } from 'vitest';
import { givenCompany, givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin } = shop;

it.each([
  ['+52 55 4123 0105', '5215541230105'],
  ['+54 11 4123-0105', '5491141230105'],
])('takes %s and %s for one person in contacts, lists and searches', async (typed, inWhatsApp) => {
  const customer = shop.customer('Eva', inWhatsApp);
  const { id } = await admin.post('/contacts', { name: 'Eva Luna', number: typed });
  expect((await customer.write('Hola')).contactId).toBe(id);
  expect(await admin.outcome('POST', '/contacts', { name: 'Eva', number: typed })).toBe(
    '400 ERR_DUPLICATED_CONTACT',
  );
  const search = `searchParam=${encodeURIComponent(typed)}`;
  expect((await admin.get(`/contacts?${search}`)).contacts).toMatchObject([{ id }]);

  const list = await admin.post('/contact-lists', { name: typed });
  const add = (number) =>
    admin.outcome('POST', '/contact-list-items', { name: 'Eva', number, contactListId: list.id });
  expect([await add(inWhatsApp), await add(typed)]).toEqual(['200', '409 ERR_DUPLICATED_LIST_ITEM']);

  await admin.post('/contacts', { name: 'Rui', number: typed.replace('0105', '0106') });
  expect((await admin.get(`/contacts?${search}`)).contacts).toHaveLength(1);
});

it("reads a store's phone like any other, in the company's country", async () => {
  const { admin: owner } = await givenCompany(product);
  const store = await owner.post('/stores', { name: 'Centro', address: 'Rua A', phone: '+55 11 98765-4321' });
  const save = async (phone) => (await owner.attempt('PUT', `/stores/${store.id}`, { phone })).body;
  expect(store.phone).toBe('11987654321');
  expect(await save('021 11 3333-4444')).toMatchObject({ phone: '1133334444' });
  expect(await save('(11) 3333-44445')).toMatchObject({
    fields: { phone: expect.stringContaining('inválido') },
  });

  await owner.put('/settings/defaultCountryCode', { value: '351' });
  expect(await save('(11) 3333-4444')).toMatchObject({ phone: '1133334444' });
  expect(await save('912 345 678')).toMatchObject({ phone: '912345678' });
  expect(await save('+55 11 98765-4321')).toMatchObject({ phone: '+5511987654321' });
});

it("reads a card's numbers in the company's country, and leaves as text what is not one", async () => {
  const customer = shop.customer();
  const ticket = await customer.write('Oi');
  const vcard = [
    'BEGIN:VCARD',
    'FN:Ivo',
    'TEL;waid=84988770102:+84 98 877 01 02',
    'TEL:(84) 98877-0101',
    'TEL:3222-0111',
    'END:VCARD',
  ].join('\n');
  await customer.send(undefined, { message: { contactMessage: { vcard } } });
  await expect
    .poll(async () => (await admin.get(`/messages/${ticket.id}`)).messages.at(-1).details.cards)
    .toEqual([{ name: 'Ivo', numbers: ['84988770102', '5584988770101'], otherNumbers: ['3222-0111'] }]);

  const { id } = (await shop.messagesIn(ticket)).at(-1);
  const {
    customer: other,
    ticket: { contactId },
  } = await shop.attending();
  await admin.post(`/messages/${id}/forward`, { contactId });
  await expect
    .poll(() => product.whatsapp.received(other.number)[0]?.contacts[0].vcard)
    .toContain('TEL:3222-0111');
});
