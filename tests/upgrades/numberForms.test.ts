import { applyMigrations, Campaign, freezeAudience, query, sql, transaction } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCampaigner } from '../outreach/campaign.ts';
import { newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenCampaigner(product);
const { admin, agent, companyId } = shop;

/** The migration changes only rows, so it can run again over some that are put as 6.0.0 had them. */
async function upgrade() {
  await transaction(async () => {
    await query(sql`DELETE FROM migrations WHERE name = '029-number-forms'`);
    // The table that identities have since replaced.
    await query(sql`
      CREATE TEMPORARY TABLE contact_aliases ON COMMIT DROP AS
      SELECT id AS identity_id, company_id, contact_id, 'number:' || value AS alias FROM identities WHERE kind = 'number'`);
    await applyMigrations();
    await query(
      sql`UPDATE identities SET value = substr(alias, 8) FROM contact_aliases WHERE id = identity_id`,
    );
  });
  await until(
    async () => (await query(sql`SELECT FROM jobs WHERE name = 'mergeDuplicateContacts'`)).length === 0,
  );
}

/** 6.0.0 knew a contact by one form of its number alone. */
async function knownOnlyAs(contactId, number) {
  await query(sql`UPDATE contacts SET number = ${number} WHERE id = ${contactId}`);
  await query(sql`
    UPDATE identities SET value = ${number} WHERE contact_id = ${contactId} AND kind = 'number'`);
}

it.each([
  ['525541230105', '5215541230105'],
  ['541141230105', '5491141230105'],
])('makes one contact of %s and %s, with all that either had', async (typed, inWhatsApp) => {
  const city = { name: 'Cidade', value: 'Córdoba' };
  const saved = await admin.post('/contacts', {
    name: 'Eva Luna',
    number: newNumber(),
    email: 'eva@example.test',
    extraInfo: [city],
  });
  const sendAt = new Date(Date.now() + 864e5).toISOString();
  const schedule = await admin.post('/schedules', { contactId: saved.id, body: 'Até amanhã', sendAt });
  await query(sql`UPDATE identities SET address = NULL WHERE contact_id = ${saved.id}`);
  await query(sql`DELETE FROM identities WHERE contact_id = ${saved.id} AND kind = 'lid'`);
  const customer = shop.customer('Evita', inWhatsApp);
  const ticket = await customer.write('Hola');
  await agent.put(`/tickets/${ticket.id}`, { status: 'open', userId: agent.id });
  await knownOnlyAs(ticket.contactId, inWhatsApp);
  await knownOnlyAs(saved.id, typed);

  await upgrade();

  expect((await admin.get(`/contacts?searchParam=${typed}`)).contacts).toMatchObject([{ id: saved.id }]);
  expect(await admin.get(`/contacts/${saved.id}`)).toMatchObject({
    name: 'Eva Luna',
    number: inWhatsApp,
    email: 'eva@example.test',
    extraInfo: expect.arrayContaining([city, { name: 'Outro nome', value: 'Evita' }]),
  });
  expect(await admin.get(`/schedules/${schedule.id}`)).toMatchObject({ contactId: saved.id });
  expect(await customer.write('¿Sigues ahí?')).toMatchObject({ id: ticket.id, contactId: saved.id });
  await shop.delivered(ticket, 'Sí');
  expect(await shop.textsIn(ticket)).toEqual(['Hola', '¿Sigues ahí?', 'Sí']);
  expect(customer.inbox()).toEqual(['Sí']);
});

it('still finds a contact that was stored once', async () => {
  const customer = shop.customer('Luz', '5215541230106');
  const ticket = await customer.write('Hola');
  await knownOnlyAs(ticket.contactId, customer.number);
  await upgrade();
  await shop.system.post('/messages/send', { number: '+52 55 4123 0106', body: 'Buenas' });
  expect(await shop.textsIn(ticket)).toEqual(['Hola', 'Buenas']);
});

it('lists a person once, sends them a waiting campaign once, and keeps their opt-out', async () => {
  const [twice, out] = [shop.customer('Ana', '5215541230107'), shop.customer('Sol', '5215541230108')];
  const campaign = await shop.draft([twice, { name: 'Ana', number: newNumber() }, out]);
  const { id, contactListId } = campaign;
  const items = sql`contact_list_id = ${contactListId}`;
  await query(sql`UPDATE contact_list_items SET number_key = number WHERE ${items}`);
  await query(sql`
    UPDATE contact_list_items SET number = '525541230107', number_key = '525541230107', is_whatsapp_valid = NULL
    WHERE ${items} AND number LIKE '55%'`);
  await query(
    sql`UPDATE contact_list_items SET email = 'ana@example.test' WHERE ${items} AND number = ${twice.number}`,
  );
  await freezeAudience(await Campaign.findByPk(id));
  await query(sql`
    INSERT INTO opt_outs (company_id, person, keyword, created_at) VALUES (${companyId}, ${out.number}, 'SALIR', now())`);
  const waiting = await query(sql`SELECT FROM campaign_shippings WHERE campaign_id = ${id}`);
  expect(waiting).toHaveLength(3);

  await upgrade();
  await admin.post(`/campaigns/${id}/start`);

  await shop.reaches(campaign, 'FINALIZADA');
  await expect.poll(twice.inbox).toEqual(['Oferta']);
  expect(await shop.outcomes(campaign)).toHaveLength(2);
  expect(out.inbox()).toEqual([]);
  expect((await admin.get('/opt-outs?searchParam=5215541230108')).records).toHaveLength(1);
  expect(await admin.get(`/contact-lists/${contactListId}`)).toMatchObject({ contactsCount: 2 });
  const { contacts } = await admin.get(`/contact-list-items?contactListId=${contactListId}`);
  expect(contacts[0]).toMatchObject({
    number: twice.number,
    email: 'ana@example.test',
    isWhatsappValid: true,
  });
});
