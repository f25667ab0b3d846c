import { query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCampaigner } from '../outreach/campaign.ts';
import { exportedFiles } from '../support/contactData.ts';
import { startProduct } from '../support/product.ts';
import { addFields } from './sheets.ts';

const product = await startProduct();
const shop = await givenCampaigner(product);
const { admin, agent } = shop;
await addFields(admin, { Cidade: 'text' });

const eventsOf = async (caller, { contactId }) =>
  (await caller.get(`/contacts/${contactId}/timeline`)).events;

it('tells all that happened with a customer, as far as the viewer may see', async () => {
  const ana = shop.customer('Ana');
  const ticket = await ana.write('Quanto custa?');
  const { id: ticketId, contactId } = ticket;
  await admin.post('/ticket-notes', { ticketId, note: 'Quer a azul' });
  const { id: motorcycleId } = await admin.post('/motorcycles', {
    name: 'Trilha',
    crmId: '1',
    value: 20_000,
  });
  await admin.post('/quotes', { ticketId, motorcycleId, options: [{ kind: 'cash' }] });
  await admin.post('/tasks', { title: 'Ligar', contactId });
  await agent.post(`/contacts/${contactId}/consent`, { how: 'form', note: 'Feira de maio' });
  await shop.reaches(await shop.launch([ana]), 'FINALIZADA');

  expect(await eventsOf(agent, ticket)).toMatchObject([
    { kind: 'campaign', title: 'Feirão' },
    { kind: 'consent', status: 'given', title: 'form', text: 'Feira de maio', userName: 'Rui' },
    { kind: 'task', title: 'Ligar' },
    { kind: 'quote', title: 'Trilha' },
    { kind: 'note', text: 'Quer a azul', userName: 'Ester' },
    { kind: 'ticket', ticketUuid: ticket.uuid, title: 'Vendas' },
  ]);
  const outsider = await shop.user();
  expect((await eventsOf(outsider, ticket)).map(({ kind }) => kind)).toEqual(['consent', 'task']);
});

it('withdraws consent when the customer opts out, and lets no agent give it back', async () => {
  const bia = shop.customer('Bia');
  const ticket = await bia.write('Oi');
  const path = `/contacts/${ticket.contactId}`;
  await agent.post(`${path}/consent`, { how: 'chat' });
  await bia.write('SAIR');
  expect((await eventsOf(agent, ticket))[0]).toMatchObject({
    kind: 'consent',
    status: 'withdrawn',
    title: 'message',
  });
  expect(await agent.outcome('POST', `${path}/consent`, { how: 'chat' })).toMatch(/ERR_CAMPAIGN_OPTED_OUT/);
  expect((await agent.get(path)).consentedAt).toBeNull();
});

it.each([false, true])(
  'keeps the ad that first brought a customer, with its click id (official: %s)',
  async (isOfficial) => {
    const line = await shop.connection({ isOfficial });
    const caio = shop.customer('Caio');
    const click = (title) =>
      caio.write('Vi o anúncio', {
        to: line.number,
        ad: { title, sourceId: '77', ctwaClid: `clique ${title}` },
      });
    await click('Maio');
    const { contactId } = await click('Junho');
    expect((await admin.get(`/contacts/${contactId}`)).origin).toEqual({
      kind: 'ad',
      id: '77',
      name: 'Maio',
      clickId: 'clique Maio',
    });
  },
);

it('knows a customer who came by a link, and one whom a campaign brought', async () => {
  const originOf = async ({ number }) =>
    (await admin.get(`/contacts?searchParam=${number}`)).contacts[0].origin;
  const [davi, eva] = shop.people(2);
  await davi.write('Oi', { viaLink: true });
  await shop.reaches(await shop.launch([davi, eva]), 'FINALIZADA');
  expect([await originOf(davi), await originOf(eva)]).toMatchObject([
    { kind: 'link' },
    { kind: 'campaign', name: 'Feirão' },
  ]);
});

it('exports and erases the whole record', async () => {
  const fabi = shop.customer('Fabi');
  const { contactId } = await fabi.write('Oi', { ad: { title: 'Maio', ctwaClid: 'marca-clique' } });
  const tag = await admin.post('/tags', { name: 'Fiel' });
  await admin.put(`/contacts/${contactId}`, {
    fields: { cidade: 'marca-cidade' },
    tagIds: [tag.id],
    ownerId: agent.id,
  });
  await admin.post(`/contacts/${contactId}/consent`, { how: 'form', note: 'marca-ficha' });
  await admin.post('/tasks', { title: 'marca-tarefa', contactId });
  const sheet = (...rows) => [
    { name: 'a.csv', bytes: Buffer.from(['Nome;Celular;Email;Obs', ...rows].join('\n')) },
  ];
  await admin.upload(
    '/contacts/import',
    'file',
    sheet(`Fabi;${fabi.number};;marca-obs`, `Fabi;${fabi.number};@;marca-recusada`),
  );
  await admin.upload(
    `/contact-lists/${await shop.listOf([])}/upload`,
    'file',
    sheet(`Fabi;${fabi.number};;marca-lista`),
  );

  const exported = Object.values(await exportedFiles(admin, contactId)).join();
  for (const part of [
    'marca-clique',
    'marca-cidade',
    'Fiel',
    'marca-ficha',
    'marca-tarefa',
    'marca-obs',
    'marca-lista',
  ])
    expect(exported).toContain(part);

  await admin.delete(`/contacts/${contactId}/data`);
  const tables = await query(sql`
    SELECT tablename FROM pg_tables WHERE schemaname = 'public'
      AND query_to_xml(format('SELECT 1 AS found FROM %I AS t WHERE t::text LIKE %L', tablename, '%marca-%'), false, true, '')::text LIKE '%found%'`);
  expect(tables).toEqual([]);
});
