import { DAY, runAction } from '@balcao/core';
import { expect, it } from 'vitest';
import { csv, refusalOf } from '../contacts/sheets.ts';
import { givenCompany, givenShop, newNumber, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);

const asQuery = (...all) => `filter=${encodeURIComponent(JSON.stringify({ all }))}`;

async function givenFunnel(company) {
  const { admin } = company;
  const pipeline = await admin.post('/pipelines', {
    name: `Funil ${newNumber()}`,
    stages: ['Novo', 'Visita', 'Proposta'].map((name) => ({ name })),
  });
  const stageIds = pipeline.stages.map(({ id }) => id);
  async function add(fields = {}, caller = admin) {
    const { id: contactId } = await admin.post('/contacts', { name: 'Ana Prado', number: newNumber() });
    return caller.post('/deals', { contactId, stageId: stageIds[0], title: 'Sofá', ...fields });
  }
  const board = async (caller = admin, more = '') =>
    (await caller.get(`/pipelines/${pipeline.id}/board?${more}`)).stages.map(
      ({ name, count, total }) => `${name} ${count} ${total}`,
    );
  return { ...company, pipeline, stageIds, add, board };
}

it("sums each stage exactly, moves deals, and keeps a decided one's stage through its deletion", async () => {
  const { admin, pipeline, stageIds, add, board } = await givenFunnel(await givenCompany(product));
  const listener = await admin.listen();
  const deals = [
    await add({ value: 0.1 }),
    await add({ value: '0,20', title: 'Mesa' }),
    await add({ items: [{ name: 'Cadeira', quantity: 3, price: 19.99 }] }),
  ];
  await admin.put(`/deals/${deals[2].id}`, {
    stageId: stageIds[1],
    nextStep: 'Ligar',
    nextStepOn: '2020-01-01',
  });
  expect(await board()).toEqual(['Novo 2 0.3', 'Visita 1 59.97', 'Proposta 0 0']);
  expect(await board(admin, asQuery({ field: 'overdue', op: 'is', value: true }))).toEqual([
    'Novo 0 0',
    'Visita 1 59.97',
    'Proposta 0 0',
  ]);
  expect((await board(admin, 'searchParam=mesa'))[0]).toBe('Novo 1 0.2');
  await expect
    .poll(() => listener.of('deal').at(-1))
    .toMatchObject({ action: 'update', dealId: deals[2].id });
  expect(await admin.outcome('PUT', `/deals/${deals[2].id}`, { value: 5 })).toBe('400 ERR_DEAL_HAS_ITEMS');

  const [first, , last] = pipeline.stages;
  const path = `/pipelines/${pipeline.id}`;
  expect(await refusalOf(admin, 'PUT', path, { stages: [last, first] })).toContain(
    'negócios abertos em Visita',
  );
  await admin.put(`/deals/${deals[2].id}`, { status: 'lost', lostReason: 'Preço' });
  await admin.put(path, { stages: [last, { name: 'Fechamento' }, first] });
  expect(await board()).toEqual(['Proposta 0 0', 'Fechamento 0 0', 'Novo 2 0.3']);
  expect(await admin.get(`/deals/${deals[2].id}`)).toMatchObject({
    status: 'lost',
    stageName: 'Visita',
    isOverdue: false,
  });
  expect(await admin.outcome('DELETE', `/deals/${deals[2].id}`)).toBe('409 ERR_DEAL_COUNTS');
  expect(await admin.put(`/deals/${deals[2].id}`, { status: 'open' })).toMatchObject({
    stageName: 'Proposta',
    lostReason: '',
    decidedAt: null,
  });
  expect(await admin.outcome('DELETE', path)).toBe('409 ERR_LAST_PIPELINE');
});

it("shows an agent their own, the unowned and their customer's, and a store's manager that store's", async () => {
  const { admin, agent, add, pipeline, stageIds } = await givenFunnel(shop);
  const [north, south] = await Promise.all(
    ['Norte', 'Sul'].map((name) => admin.post('/stores', { name, address: 'Rua A', phone: '11988887777' })),
  );
  const manager = await shop.user({ profile: 'supervisor', storeIds: [north.id] });
  const { ticket } = await shop.attending();
  await add({ title: 'meu', storeId: south.id }, agent);
  await add({ title: 'sem dono', ownerId: null });
  await admin.post('/deals', {
    contactId: ticket.contactId,
    stageId: stageIds[0],
    title: 'atendido',
    storeId: south.id,
  });
  const hidden = await add({ title: 'alheio', storeId: north.id });
  const titlesFor = async (caller) =>
    (await caller.get(`/deals?pipelineId=${pipeline.id}`)).deals.map(({ title }) => title);
  expect(await titlesFor(agent)).toEqual(['atendido', 'sem dono', 'meu']);
  expect(await titlesFor(manager)).toEqual(['alheio', 'sem dono']);
  for (const method of ['GET', 'PUT', 'DELETE'])
    expect(await agent.outcome(method, `/deals/${hidden.id}`, {})).toBe('404 ERR_NO_DEAL_FOUND');
  expect((await agent.get(`/sales-report?pipelineId=${pipeline.id}`)).totals.created).toBe(1);

  await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
  expect(await titlesFor(admin)).toContain('atendido');
  const inStage = await admin.get(
    `/contacts?${asQuery({ field: 'dealStage', op: 'is', value: stageIds[0] }, { field: 'boughtAt', op: 'isEmpty' })}`,
  );
  expect(inStage.count).toBe(4);
});

it('credits a deal to the ad or the link that brought the customer, and tells Meta only once asked to', async () => {
  const { admin, agent, line } = shop;
  const link = await admin.post('/tracked-links', {
    name: 'Panfleto',
    text: 'Vi o panfleto & quero',
    whatsappId: line.id,
  });
  const url = new URL(link.url);
  expect(url.origin + url.pathname).toBe(`https://wa.me/${line.number}`);
  const byLink = await shop
    .customer()
    .write(`Oi! ${url.searchParams.get('text').toLowerCase()}`, { viaLink: true });
  expect(await agent.post('/deals', { contactId: byLink.contactId })).toMatchObject({
    origin: 'link',
    originName: 'Panfleto',
  });
  expect((await admin.get(`/contacts/${byLink.contactId}`)).origin).toMatchObject({
    kind: 'link',
    name: 'Panfleto',
  });
  expect(await admin.get(`/tracked-links/${link.id}`)).toMatchObject({ arrivals: 1 });

  async function sellFromAd(ctwaClid) {
    const ticket = await shop
      .customer()
      .write('Quero', { ad: { title: 'Sofá em 10x', sourceId: '77', ctwaClid } });
    await runAction(shop, 'deal.create', ticket.id, { value: '1999.90' });
    const [deal] = (await admin.get(`/deals?contactId=${ticket.contactId}`)).deals;
    await runAction(shop, 'deal.update', ticket.id, { status: 'won' });
    return deal;
  }
  expect(await sellFromAd('before')).toMatchObject({ origin: 'ad', originName: 'Sofá em 10x' });
  expect(await admin.outcome('PUT', '/conversions', { isOn: true })).toBe('422 ERR_CONVERSIONS_INCOMPLETE');
  const { apiKey: token, businessAccountId } = await product.whatsapp.register({ number: newNumber() });
  await admin.put('/conversions', { isOn: true, datasetId: '55', businessAccountId, token });
  const told = async () =>
    (await (await fetch(`${product.environment.CLOUD_API_URL}/55/events`)).json()).map((event) => [
      event.event_name,
      event.user_data.ctwa_clid,
      event.custom_data?.value,
    ]);
  const { id } = await sellFromAd('after');
  const both = [
    ['LeadSubmitted', 'after', undefined],
    ['Purchase', 'after', 1999.9],
  ];
  await expect.poll(async () => (await told()).toSorted(([a], [b]) => a.localeCompare(b))).toEqual(both);

  for (const status of ['open', 'won']) await admin.put(`/deals/${id}`, { status });
  await admin.put('/conversions', { token: 'vencido' });
  await sellFromAd('refused');
  await expect
    .poll(() => admin.get('/alerts'))
    .toContainEqual(expect.objectContaining({ kind: 'conversionsFailing' }));
  expect(await told()).toHaveLength(2);
});

it('imports products, shows the changes first, and names the rows that it refuses', async () => {
  const { admin } = await givenCompany(product);
  await admin.post('/products', { name: 'Capacete', code: '0042', price: 100 });
  const sheet = csv(
    'Tabela de preços',
    'Código;Produto;Preço (R$)',
    '42;Capacete aberto;R$ 1.120,50',
    ';Luva;35',
    ';Baú;18.990',
    ';Pneu;1',
    ';pneu;2',
    ';Total;9',
  );
  const send = async (more) =>
    (await admin.upload(`/products/import${more}`, 'file', [{ name: 'precos.csv', bytes: sheet }])).body;
  expect(await send('?isPreview=true')).toMatchObject({
    changes: [
      { name: 'Capacete aberto', price: 1120.5, formerPrice: 100 },
      { name: 'Luva', formerPrice: null },
    ],
    refusals: [
      { row: 5, cause: 'ambiguousPrice' },
      { cause: 'repeated' },
      { cause: 'repeated' },
      { cause: 'totalRow' },
    ],
  });
  expect(await admin.get('/products')).toMatchObject({ count: 1 });
  await send('');
  expect((await admin.get('/products')).products).toMatchObject([
    { name: 'Capacete aberto', code: '0042', price: 1120.5 },
    { name: 'Luva', price: 35 },
  ]);
  expect(await send('')).toMatchObject({ changes: [], unchanged: 2 });
});

it('ranks what is neglected in reais, hands a line on with its ticket, and reminds in the morning', async () => {
  const { admin, agent, user, sales, attending } = await givenShop(product);
  const colleague = await user({ queueIds: [sales.id] });
  const [waiting, answered] = [await attending(), await attending()];
  await agent.post(`/messages/${answered.ticket.id}`, { body: 'Pois não' });
  const add = ({ ticket }, fields) => agent.post('/deals', { contactId: ticket.contactId, ...fields });
  const small = await add(waiting, { value: 10 });
  await add(answered, { value: 900, nextStepOn: '2020-01-01' });
  await add(answered, { value: 5000 });
  expect(await agent.get('/deals/neglected')).toMatchObject({
    total: 910,
    deals: [
      { value: 900, reasons: ['overdue'] },
      { value: 10, reasons: ['awaitsAnswer'], ticketUuid: waiting.ticket.uuid },
    ],
  });
  await agent.post(`/deals/${small.id}/hand-on`, { userId: colleague.id });
  expect(await colleague.get(`/tickets/${waiting.ticket.id}`)).toMatchObject({ userId: colleague.id });
  expect(await colleague.get('/deals/neglected')).toMatchObject({ deals: [{ id: small.id }], count: 1 });

  product.clock.set(`${new Date(Date.now() + DAY).toISOString().slice(0, 10)}T08:10-03:00`);
  const later = await signIn(product, admin.email);
  await expect
    .poll(async () => (await later.get('/notifications')).notifications)
    .toMatchObject([{ kind: 'neglectedDeals' }]);
});
