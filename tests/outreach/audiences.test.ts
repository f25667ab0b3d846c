import { DAY } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { addFields, csv, refusalOf, reportOf } from '../contacts/sheets.ts';
import { signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { campaignerOf, givenCampaigner } from './campaign.ts';

const product = await startProduct();
afterEach(product.clock.reset);

const inboxes = (people) => people.map((person) => person.inbox());

async function givenCustomers(...cities) {
  const shop = await givenCampaigner(product);
  const { admin } = shop;
  await addFields(admin, { Cidade: 'text', Modelo: 'text' });
  const people = shop.people(cities.length);
  for (const [place, person] of people.entries())
    person.id = (
      await admin.post('/contacts', {
        name: person.name,
        number: person.number,
        fields: { cidade: cities[place] },
      })
    ).id;
  const segment = async (name, ...all) => (await admin.post('/segments', { name, filter: { all } })).id;
  return { shop, admin, people, segment };
}

const livesIn = (value) => ({ field: 'cidade', op: 'is', value });

it('goes once to whoever is in an included segment and in no excluded one, of a list too', async () => {
  const { shop, admin, people, segment } = await givenCustomers('Campinas', 'Santos', 'Betim');
  const [campinas, withCity, betim] = [
    await segment('Campinas', livesIn('Campinas')),
    await segment('Com cidade', { field: 'cidade', op: 'isNotEmpty' }),
    await segment('Betim', livesIn('Betim')),
  ];
  const draft = await shop.draft([], {
    message1: 'Oi, {cidade}',
    segmentIds: [campinas, withCity],
    excludedSegmentIds: [betim],
  });
  expect(await refusalOf(admin, 'DELETE', `/segments/${betim}`)).toMatch(/^409 .*Feirão/);
  await shop.reaches(await admin.post(`/campaigns/${draft.id}/start`), 'FINALIZADA');
  await shop.reaches(await shop.launch(people, { excludedSegmentIds: [campinas] }), 'FINALIZADA');
  expect(inboxes(people)).toEqual([['Oi, Campinas'], ['Oi, Santos', 'Oferta'], ['Oferta']]);

  await people[1].write('Quero');
  const silent = await segment(
    'Calados',
    { field: 'gotCampaign', op: 'is', value: draft.id },
    { field: 'wroteAt', op: 'isEmpty' },
  );
  const unanswered = await segment(
    'Sem resposta',
    { field: 'gotCampaign', op: 'isNotEmpty' },
    { field: 'answeredCampaign', op: 'isEmpty' },
  );
  const idsIn = async (id) =>
    (await admin.get(`/contacts?segmentId=${id}`)).contacts.map((contact) => contact.id);
  expect(await idsIn(silent)).toEqual([people[0].id]);
  expect(await idsIn(unanswered)).toEqual([people[0].id, people[2].id]);
});

it('says beforehand who lacks a value, holds them, and sends once they have it', async () => {
  const { shop, admin, people, segment } = await givenCustomers('Campinas', null, null);
  const segmentIds = [await segment('Todos')];
  const message1 = 'Sua {modelo|moto} em {cidade}';
  expect(
    await admin.post('/campaigns/preview', { segmentIds, text: 'Oi', otherTexts: [message1] }),
  ).toMatchObject({ total: 1, incomplete: 2, lacking: [{ key: 'cidade', count: 2 }] });

  const campaign = await shop.launch([], { segmentIds, message1 });
  await shop.reaches(campaign, 'FINALIZADA');
  expect((await shop.report(campaign)).counts).toMatchObject({ held: 2, failed: 0 });
  await admin.put(`/contacts/${people[1].id}`, { fields: { cidade: 'Santos' } });
  await admin.post(`/campaigns/${campaign.id}/release-held`);
  await expect
    .poll(() => shop.report(campaign))
    .toMatchObject({ campaign: { status: 'FINALIZADA' }, counts: { held: 1, waiting: 0 } });
  expect(inboxes(people)).toEqual([['Sua moto em Campinas'], ['Sua moto em Santos'], []]);
});

it("fills a list's own columns, and the contact's field where the list has none", async () => {
  const { shop, admin, people } = await givenCustomers('Campinas', 'Santos');
  const contactListId = await shop.listOf([]);
  const bytes = csv(
    'Nome;Celular;Cidade;Cupom de desconto',
    `Ana;${people[0].number};Betim;A10`,
    `Bia;${people[1].number};;B20`,
  );
  await reportOf(
    admin,
    (await admin.upload(`/contact-lists/${contactListId}/upload`, 'file', [{ name: 'a.csv', bytes }])).body,
  );
  const campaign = await shop.launch([], { contactListId, message1: '{cupom_de_desconto} em {cidade}' });
  await shop.reaches(campaign, 'FINALIZADA');
  expect(inboxes(people)).toEqual([['A10 em Betim'], ['B20 em Santos']]);
});

it("never gives a field and a company's variable the same name", async () => {
  const { admin } = await givenCampaigner(product);
  const variables = [{ key: 'Cidade', value: 'Belo Horizonte' }];
  await admin.post('/campaign-settings', { settings: { variables } });
  expect(await admin.post('/contact-fields', { label: 'Cidade', type: 'text' })).toMatchObject({
    key: 'cidade_2',
  });
  variables.push({ key: 'cidade_2', value: 'Santos' });
  expect(await admin.outcome('POST', '/campaign-settings', { settings: { variables } })).toMatch(
    /ERR_FIELD_KEY_TAKEN/,
  );
});

it('sends one person three campaigns in seven days, by default, even when they run at once', async () => {
  const shop = await givenCampaigner(product);
  const [ana] = shop.people(1);
  const campaigns = await Promise.all([1, 2, 3, 4].map(() => shop.launch([ana])));
  for (const campaign of campaigns) await shop.reaches(campaign, 'FINALIZADA');
  expect(ana.inbox()).toHaveLength(3);
  expect((await Promise.all(campaigns.map(shop.outcomes))).flat()).toContain('held');
  for (const { id } of campaigns.slice(0, 2)) await shop.admin.delete(`/campaigns/${id}`);
  const forecast = { contactListId: await shop.listOf([ana]), text: 'Oi' };
  expect(await shop.admin.post('/campaigns/preview', forecast)).toMatchObject({ total: 0, capped: 1 });

  product.clock.advance(7 * DAY + 60_000);
  const later = await campaignerOf({ ...shop, admin: await signIn(product, shop.admin.email) });
  await later.reaches(await later.launch([ana]), 'FINALIZADA');
  expect(ana.inbox()).toHaveLength(4);
});
