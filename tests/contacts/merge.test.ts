import { expect, it } from 'vitest';
import { givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { agent } = shop;

const mergeAs = (caller, keptId, absorbedId) =>
  caller.outcome('POST', `/contacts/${keptId}/merge`, { absorbedId });

it('loses no field and no message of either, and answers on the number that wrote last', async () => {
  const { customer: home, ticket } = await shop.attending('De casa', 'Rita Alves');
  const work = shop.customer('Rita (loja)');
  const { contactId: absorbedId } = await work.write('Da loja');
  const city = { name: 'Cidade', value: 'Recife' };
  await agent.put(`/contacts/${ticket.contactId}`, { email: 'rita@example.test', extraInfo: [city] });
  await agent.put(`/contacts/${absorbedId}`, {
    email: 'loja@example.test',
    extraInfo: [city, { name: 'CPF', value: '1' }],
  });

  expect(await agent.post(`/contacts/${ticket.contactId}/merge`, { absorbedId })).toMatchObject({
    name: 'Rita Alves',
    number: work.number,
    email: 'rita@example.test',
    extraInfo: [
      city,
      { name: 'CPF', value: '1' },
      { name: 'Outro nome', value: 'Rita (loja)' },
      { name: 'Todos os números', value: `+${home.number}, +${work.number}` },
      { name: 'Outro e-mail', value: 'loja@example.test' },
    ],
  });
  expect(await agent.outcome('GET', `/contacts/${absorbedId}`)).toBe('404 ERR_NO_CONTACT_FOUND');
  expect(await shop.textsIn(ticket)).toEqual(['De casa', 'Da loja']);

  expect((await work.write('Ainda na loja')).id).toBe(ticket.id);
  await agent.post(`/messages/${ticket.id}`, { body: 'Certo' });
  await until(() => work.inbox().includes('Certo'));
  expect(home.inbox()).toEqual([]);
});

it('lets no agent pour a hidden ticket into their own', async () => {
  const colleague = await shop.user({ queueIds: [shop.sales.id] });
  const { ticket: own } = await shop.attending('Minha');
  const hidden = await shop.customer().write('Segredo');
  await colleague.put(`/tickets/${hidden.id}`, { status: 'open', userId: colleague.id });

  expect(await mergeAs(agent, own.contactId, hidden.contactId)).toBe('403 ERR_HIDDEN_TICKET');
  expect(await mergeAs(agent, hidden.contactId, own.contactId)).toBe('403 ERR_HIDDEN_TICKET');

  expect(await agent.get(`/contacts/${hidden.contactId}`)).toMatchObject({ hasHiddenTickets: true });

  await colleague.put(`/tickets/${hidden.id}`, { status: 'closed' });
  expect(await agent.get(`/contacts/${hidden.contactId}`)).toMatchObject({ hasHiddenTickets: false });
  expect(await mergeAs(agent, own.contactId, hidden.contactId)).toBe('200');
  expect(await shop.textsIn(own)).toEqual(['Minha']);
});

it('suggests those that share an e-mail or a full name, and merges none with itself', async () => {
  const add = async (name, email = '') =>
    (await agent.post('/contacts', { name, email, number: newNumber() })).id;
  const ids = [await add('José Lins'), await add('JOSE LINS'), await add('Zé'), await add('Zé')];
  const shared = [await add('Téo', 't@example.test'), await add('Teodoro', 't@example.test')];
  const pairs = (await agent.get('/contacts/duplicates')).map(({ kept, absorbed }) => [kept.id, absorbed.id]);

  expect(pairs.slice(0, 2)).toEqual([shared, ids.slice(0, 2)]);
  expect(pairs.flat()).not.toContain(ids[2]);
  expect(await mergeAs(agent, ids[0], ids[0])).toBe('409 ERR_CONTACTS_NOT_MERGEABLE');
});
