import { findOrCreateContact, query, sql, transaction } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCampaigner } from '../outreach/campaign.ts';
import { newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenCampaigner(product);
const { admin, agent } = shop;

/** Somebody whom the channel knows by an id, and who says that a number is theirs. */
const claiming = (number, userId = `BR.${newNumber()}`) =>
  transaction(() =>
    findOrCreateContact(shop, { address: { userId }, isConfirmed: true, claimed: { number } }),
  );

it("gives nothing of a customer's to somebody who types their number", async () => {
  const { customer, ticket } = await shop.attending('Meu CPF é 123');
  const stranger = await claiming(customer.number);

  expect(stranger.id).not.toBe(ticket.contactId);
  expect(await admin.get(`/tickets?showAll=true&contactId=${stranger.id}`)).toMatchObject({ count: 0 });
  expect(await customer.write('Ainda eu')).toMatchObject({ id: ticket.id, contactId: ticket.contactId });

  await admin.post('/opt-outs', { number: customer.number });
  await admin.delete(`/contacts/${stranger.id}/data`);
  expect((await admin.get(`/opt-outs?searchParam=${customer.number}`)).records).toHaveLength(1);
  expect(await query(sql`SELECT FROM channel_keys WHERE id LIKE ${`${customer.number}%`}`)).not.toEqual([]);
});

it('keeps the owner of a number apart from whoever claimed it first', async () => {
  const owner = shop.customer('Dona');
  const stranger = await claiming(owner.number);

  expect((await owner.write('Oi')).contactId).not.toBe(stranger.id);
  expect(await admin.get(`/contacts/${stranger.id}`)).toMatchObject({ number: '' });
});

it('takes a claimed number for good once the channel vouches for it', async () => {
  const [owner, userId] = [shop.customer('Dona'), 'BR.1'];
  const { id } = await claiming(owner.number, userId);
  await transaction(() =>
    findOrCreateContact(shop, { address: { userId, number: owner.number }, isConfirmed: true }),
  );

  expect((await owner.write('Oi')).contactId).toBe(id);
});

it('answers each conversation of a merged contact at the number that writes in it', async () => {
  const second = await shop.connection({ queueIds: [shop.sales.id] });
  const { customer: home, ticket } = await shop.attending('De casa');
  const work = shop.customer('Na loja');
  await work.send('Da loja', { to: second.number });
  const atWork = await until(async () => (await work.tickets())[0]);
  await agent.put(`/tickets/${atWork.id}`, { status: 'open', userId: agent.id });
  await agent.post(`/contacts/${ticket.contactId}/merge`, { absorbedId: atWork.contactId });
  await home.send('De casa outra vez');
  await until(async () => (await shop.textsIn(ticket)).length === 2);

  await shop.delivered(atWork, 'Para a loja');
  await shop.delivered(ticket, 'Para casa');
  expect([home.inbox(), work.inbox()]).toEqual([['Para casa'], ['Para a loja']]);
});

it("sends a campaign to the number that it names, though the contact's ticket is with another", async () => {
  const { customer: home, ticket } = await shop.attending('De casa');
  const work = shop.customer('Na loja');
  const { id: absorbedId } = await admin.post('/contacts', { name: work.name, number: work.number });
  await admin.post(`/contacts/${ticket.contactId}/merge`, { absorbedId });
  await home.write('De casa outra vez');

  await admin.post(`/campaigns/${(await shop.draft([work])).id}/test`, { number: work.number });
  await expect.poll(work.inbox).toEqual(['Oferta']);
  expect(home.inbox()).toEqual([]);
});

it('sends an open ticket to the number that an agent has corrected', async () => {
  const { customer, ticket } = await shop.attending();
  const number = newNumber();
  await agent.put(`/contacts/${ticket.contactId}`, { number });
  await shop.delivered(ticket, 'Certo');

  expect([customer.inbox(), whatsapp.received(number).map(({ text }) => text)]).toEqual([[], ['Certo']]);
});
