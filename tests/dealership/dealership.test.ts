import { readFileSync } from 'node:fs';
import { MINUTE } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { csv, workbook } from '../contacts/sheets.ts';
import { givenCampaigner } from '../outreach/campaign.ts';
import { during, givenPrompt } from '../support/ai.ts';
import { talker } from '../support/bots.ts';
import { exportedFiles } from '../support/contactData.ts';
import { givenCompany, givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenCatalogue } from './catalogue.ts';

const product = await startProduct({ settings: { BOT_QUIET_MS: '20' } });

const MINIMUM = /17\.?777|minValue/i;
const refusalOf = async (caller, ...call) => (await caller.attempt(...call)).body;

describe('the catalogue', () => {
  it('is stored whole, and shows an agent only what is active, without the minimum', async () => {
    const { admin, user } = await givenCompany(product);
    const agent = await user();
    const [admins, agents] = await Promise.all([admin.listen(), agent.listen()]);
    const { motorcycle, brand, consortium, financing, deadline, store } = await givenCatalogue(admin);

    expect(await admin.get(`/motorcycles/${motorcycle.id}`)).toMatchObject({
      value: 18_990,
      minValue: 17_777.77,
      active: true,
      description: '<p>Freio <strong>ABS</strong></p>',
      consortiums: [{ id: consortium.id, name: 'Rota Certa' }],
    });
    expect(deadline).toMatchObject({
      contemplations: 1,
      participants: 100,
      adminFee: 10,
      reserveFund: 5,
      insurance: 3,
      dueDate: expect.any(String),
    });
    expect(store.phone).toBe('1133334444');
    await admin.post('/financingTerms', {
      financingId: financing.id,
      installment: 12,
      entry: '0',
      coefficient: '0,1',
    });
    expect(await agent.get('/financings')).toMatchObject({
      financings: [
        { tc: 850, motorcyclesCount: 1, financingTerms: [{ installment: 12 }, { installment: 36 }] },
      ],
    });
    expect(await agent.get(`/consortium-motorcycle/${motorcycle.id}`)).toMatchObject([
      {
        consortium: { name: 'Rota Certa' },
        baseValue: 19_500,
        porcentagem: 100,
        deadlines: [{ term: 60, value: 389.9 }],
      },
    ]);

    await expect.poll(() => agents.of('motorcycle').length).toBe(2);
    const reads = [
      '/motorcycles',
      '/motorcyclesAll?searchParam=urbana',
      `/motorcycles/${motorcycle.id}/offer`,
    ];
    const seen = JSON.stringify([agents.heard, await Promise.all(reads.map((path) => agent.get(path)))]);
    expect(seen).not.toMatch(MINIMUM);
    expect(JSON.stringify(admins.heard)).toMatch(MINIMUM);

    await admin.put(`/cardBrands/${brand.id}`, { active: false });
    expect((await agent.get(reads[2])).taxes).toEqual([]);
    expect(await admin.put(`/motorcycles/${motorcycle.id}`, { active: false })).toMatchObject({
      minValue: 17_777.77,
    });
    for (const path of ['/motorcycles', '/cardBrands', '/motorcycle-promotions']) {
      expect([(await agent.get(path)).count, (await admin.get(path)).count]).toEqual([0, 1]);
    }
    expect(await admin.outcome('GET', reads[2])).toBe('404 ERR_NO_MOTORCYCLE_FOUND');
  });

  it('refuses what makes no sense, and says what uses a record that it will not delete', async () => {
    const { admin } = await givenCompany(product);
    const { motorcycle, brand, consortium, deadline, financing, promotion, store } =
      await givenCatalogue(admin);
    const path = `/motorcycles/${motorcycle.id}`;
    const faultsOf = async (...call) => (await refusalOf(admin, ...call)).fields;
    expect(await faultsOf('POST', '/motorcycles', { crmId: '', name: ' ', value: '18.990' })).toEqual({
      crmId: 'O CRM ID é obrigatório.',
      name: 'O nome é obrigatório.',
      value: 'Insira um valor válido.',
    });
    expect(await faultsOf('PUT', path, { minValue: '' })).toEqual({
      minValue: 'Insira um valor mínimo válido.',
    });
    expect(
      await faultsOf('POST', '/taxes', {
        cardBrandId: brand.id,
        installmentCount: 0,
        rate: -1,
        coeficiente: '',
      }),
    ).toEqual({
      installmentCount: 'O número de parcelas deve ser maior que zero.',
      rate: 'A taxa não pode ser negativa.',
      coeficiente: 'O coeficiente é obrigatório.',
    });
    expect(await admin.outcome('PUT', path, { value: 100 })).toBe('400 ERR_MINIMUM_OVER_VALUE');
    expect(await admin.outcome('POST', '/motorcycles', { crmId: '0042', name: 'B', value: 1 })).toBe(
      '409 ERR_DUPLICATED_CRM_ID',
    );
    const promotionPath = `/motorcycle-promotions/${promotion.id}`;
    expect(await admin.outcome('PUT', promotionPath, { endDate: '2019-01-01' })).toBe(
      '400 ERR_PROMOTION_BACKWARDS',
    );

    await admin.post('/sellers', {
      name: 'Rui Paz',
      phone: '11988887777',
      email: 'rui@example.test',
      storeId: store.id,
    });
    const usesOf = async (record) => (await refusalOf(admin, 'DELETE', record)).message;
    expect(await usesOf(path)).toContain(
      'promoções (Mês do motociclista), consórcios (Rota Certa) e financiamentos (Banco Sul)',
    );
    expect(await usesOf(`/stores/${store.id}`)).toContain('vendedores (Rui Paz)');
    const linked = [
      `/consortiumDeadlines/${deadline.id}`,
      `/consortiums/${consortium.id}`,
      `/financings/${financing.id}`,
    ];
    for (const record of linked) expect(await usesOf(record)).toContain('Urbana 160');

    const link = `/consortium-motorcycle/${consortium.id}/${motorcycle.id}`;
    expect(await admin.put(link, { deadlines: [] })).toMatchObject({ baseValue: 19_500, deadlines: [] });
    for (const record of [
      link,
      `/financings/${financing.id}/motorcycles/${motorcycle.id}`,
      promotionPath,
      ...linked,
      path,
    ])
      expect(await admin.outcome('DELETE', record)).toBe('200');
  });

  it('has each name and each term once', async () => {
    const { admin } = await givenCompany(product);
    const { brand, tax, financing, consortium } = await givenCatalogue(admin);
    const rate = { cardBrandId: brand.id, installmentCount: 12, rate: 9, coeficiente: 0 };
    const term = { financingId: financing.id, installment: 36, entry: '20,00', coefficient: 0.04 };
    const twins = {
      '/taxes': rate,
      '/financingTerms': term,
      '/consortiumDeadlines': { consortiumId: consortium.id, term: 60 },
    };
    for (const [path, twin] of Object.entries(twins))
      expect(await admin.outcome('POST', path, twin)).toBe('409 ERR_DUPLICATED_TERM');
    const names = { '/cardBrands': 'aurora', '/financings': 'Banco Sul', '/consortiums': 'Rota Certa' };
    for (const [path, name] of Object.entries(names))
      expect(await admin.outcome('POST', path, { name })).toBe('409 ERR_DUPLICATED_TABLE');

    await admin.post('/financingTerms', { ...term, entry: 50 });
    await admin.put(`/taxes/${tax.id}`, rate);
    const other = await admin.post('/taxes', { ...rate, installmentCount: 10 });
    expect(await admin.outcome('PUT', `/taxes/${other.id}`, rate)).toBe('409 ERR_DUPLICATED_TERM');
  });

  it('offers no consortium whose term or prices changed, until an admin has reviewed it', async () => {
    const { admin } = await givenCompany(product);
    const { motorcycle, consortium, deadline } = await givenCatalogue(admin);
    const [path, link] = [
      `/motorcycles/${motorcycle.id}`,
      `/consortium-motorcycle/${consortium.id}/${motorcycle.id}`,
    ];
    const offered = async () => (await admin.get(`${path}/offer`)).consortiumDeadlines;
    const importPrice = (price) => admin.post('/motorcycles/prices', { prices: [{ crmId: '42', ...price }] });

    await admin.put(path, { name: 'Urbana', value: 18_990 });
    await admin.put(`/consortiumDeadlines/${deadline.id}`, { term: '60', participants: 5 });
    await admin.put(link, { baseValue: 19_500 });
    expect(await importPrice({ value: 18_990, minValue: 17_000 })).toMatchObject({ linksToReview: 0 });
    expect(await offered()).toHaveLength(1);

    for (const change of [
      () => admin.put(`/consortiumDeadlines/${deadline.id}`, { term: 36 }),
      () => admin.put(path, { value: 19_990 }),
      () => admin.put(link, { baseValue: 20_500 }),
      async () => expect(await importPrice({ value: 20_990 })).toMatchObject({ linksToReview: 1 }),
    ]) {
      await change();
      expect(await offered()).toEqual([]);
      expect((await admin.get(path)).consortiums).toMatchObject([{ needsReview: true }]);
      await admin.put(link, { deadlines: [{ id: deadline.id, value: 650 }] });
      expect(await offered()).toMatchObject([{ term: 36, value: 650 }]);
    }

    await admin.put(path, { value: 21_990 });
    product.clock.advance(MINUTE);
    await expect.poll(async () => JSON.stringify(await admin.get('/alerts'))).toContain('Motos afetadas: 1.');
  });

  it('previews a price list, refuses doubtful rows one by one, and changes nothing until it is applied', async () => {
    const { admin } = await givenCompany(product);
    await givenCatalogue(admin);
    for (const crmId of ['A', 'B', 'C', 'D'])
      await admin.post('/motorcycles', { crmId, name: `Moto ${crmId}`, value: 10_000 });
    const preview = async (bytes) =>
      (await admin.upload('/motorcycles/prices/preview', 'file', [{ name: 'tabela', bytes }])).body;
    const prices = async () => (await admin.get('/motorcyclesAll')).motorcycles.map(({ value }) => value);

    const { changes, unchanged, refusals } = await preview(
      workbook('xlsx', [
        ['Tabela de março'],
        ['CRM ID', 'Nome', 'Preço'],
        [42, '', 19_490.5],
        ['a', '', 'R$ 18.990,00'],
        ['B', '', '10000.00'],
        ['C', '', '18.990'],
        ['D', '', 1],
        ['D', '', 2],
        ['E', 'Nova 300', '24900.00'],
        ['F', '', 5],
      ]),
    );
    expect(changes).toEqual([
      { row: 3, crmId: '0042', name: 'Urbana 160', formerValue: 18_990, value: 19_490.5 },
      { row: 4, crmId: 'A', name: 'Moto A', formerValue: 10_000, value: 18_990 },
      { row: 9, crmId: 'E', name: 'Nova 300', formerValue: null, value: 24_900 },
    ]);
    expect(unchanged).toBe(1);
    expect(refusals.map(({ row, cause }) => `${row} ${cause}`)).toEqual([
      '6 ambiguousPrice',
      '7 repeated',
      '8 repeated',
      '10 unknown',
    ]);
    expect(await prices()).toEqual([10_000, 10_000, 10_000, 10_000, 18_990]);

    await admin.post('/motorcycles/prices', { prices: changes });
    expect(await prices()).toEqual([18_990, 10_000, 10_000, 10_000, 24_900, 19_490.5]);
    const apply = (price) => admin.post('/motorcycles/prices', { prices: [{ crmId: '42', ...price }] });
    expect(await apply({ value: 17_000 })).toMatchObject({
      changes: [],
      refusals: [{ cause: 'underMinimum' }],
    });
    await apply({ value: 17_000, minValue: 16_000 });
    expect((await admin.get('/motorcycles?searchParam=0042')).motorcycles).toMatchObject([
      { value: 17_000, minValue: 16_000 },
    ]);
    expect(await preview(csv('nome;numero', 'Ana;1'))).toMatchObject({
      error: 'ERR_PRICE_LIST_HAS_NO_HEADER',
    });
  });
});

describe('a quote', () => {
  it('reaches the customer once, and stays on the contact as it was sent', async () => {
    const shop = await givenShop(product);
    const { admin, agent } = shop;
    const { motorcycle, tax, term, deadline, promote } = await givenCatalogue(admin);
    await promote({ title: 'Futura', startDate: '2099-01-01' });
    await promote({ title: 'Passada', startDate: '2021-01-01', endDate: '2021-01-31' });
    const { customer, ticket } = await shop.attending();
    const options = [
      { kind: 'consortium', termId: deadline.id },
      { kind: 'cash' },
      { kind: 'card', termId: tax.id, total: 21_113.72 },
      { kind: 'financing', termId: term.id },
    ];
    const draft = {
      ticketId: ticket.id,
      motorcycleId: motorcycle.id,
      downPayment: '2.000,00',
      options,
      clientId: 'a',
    };

    const tooCheap = await refusalOf(agent, 'POST', '/quotes', { ...draft, price: 17_777.76 });
    expect(tooCheap.error).toBe('ERR_PRICE_UNDER_MINIMUM');
    expect(JSON.stringify(tooCheap)).not.toMatch(MINIMUM);
    expect(await agent.outcome('POST', '/quotes', { ...draft, downPayment: 19_000 })).toBe(
      '422 ERR_DOWN_PAYMENT_OVER_PRICE',
    );
    const [sent, again] = await Promise.all([1, 2].map(() => agent.post('/quotes', draft)));
    expect(again.id).toBe(sent.id);
    expect(await agent.outcome('POST', '/quotes', { ...draft, price: 18_000 })).toBe(
      '409 ERR_CLIENT_ID_REUSED',
    );
    await expect.poll(customer.inbox).toEqual([
      `*Orçamento: Urbana 160*
Preço: R$ 18.990,00

*Mês do motociclista* (até 31/12/2099)
Capacete de brinde.

*À vista*
• R$ 18.990,00
Emplacamento grátis.

*Cartão Aurora*
• Entrada de R$ 2.000,00 + 12x de R$ 1.592,81
  Total: R$ 21.113,72

*Financiamento Banco Sul*
• Entrada de R$ 3.798,00 + 36x de R$ 660,93
  Total: R$ 27.591,48

*Consórcio Rota Certa*
Carta de crédito de R$ 19.500,00
• 60x de R$ 389,90
  Total: R$ 23.394,00

_Valores de simulação, sujeitos a aprovação de crédito._`,
    ]);

    await admin.put(`/motorcycles/${motorcycle.id}`, { name: 'Urbana 2028', value: 21_000 });
    expect(await agent.outcome('POST', '/quotes', { ...draft, clientId: 'b' })).toBe(
      '409 ERR_QUOTE_OUTDATED',
    );
    expect((await agent.post('/quotes', draft)).id).toBe(sent.id);
    await admin.delete(`/taxes/${tax.id}`);
    expect(await agent.get(`/quotes?contactId=${ticket.contactId}`)).toEqual([sent]);
    expect((await refusalOf(admin, 'DELETE', `/motorcycles/${motorcycle.id}`)).message).toContain(
      'orçamentos (1)',
    );

    // It follows the contact through a merge, into their export, and out with their erasure.
    const { ticket: other } = await shop.attending();
    await admin.delete(`/tickets/${ticket.id}`);
    await admin.post(`/contacts/${other.contactId}/merge`, { absorbedId: ticket.contactId });
    expect(JSON.parse((await exportedFiles(admin, other.contactId))['quotes.json'])).toMatchObject([
      { price: 18_990, body: sent.body },
    ]);
    await admin.delete(`/contacts/${other.contactId}/data`);
    expect(await admin.outcome('PUT', `/quotes/${sent.id}`, { status: 'won' })).toBe(
      '404 ERR_NO_QUOTE_FOUND',
    );
  });

  it('is not sent once anything that its seller saw has changed', async () => {
    const shop = await givenShop(product);
    const { admin, agent } = shop;
    const { motorcycle, consortium, deadline, promote } = await givenCatalogue(admin);
    const { ticket } = await shop.attending();
    const path = `/motorcycles/${motorcycle.id}`;
    const saveLink = (baseValue) =>
      admin.put(`/consortium-motorcycle/${consortium.id}/${motorcycle.id}`, {
        baseValue,
        deadlines: [{ id: deadline.id, value: 389.9 }],
      });
    async function outcomeAfter(change) {
      const { version: offerVersion } = await agent.get(`${path}/offer`);
      await change();
      const options = [{ kind: 'consortium', termId: deadline.id, total: 23_394 }];
      return agent.outcome('POST', '/quotes', {
        ticketId: ticket.id,
        motorcycleId: motorcycle.id,
        options,
        offerVersion,
      });
    }
    for (const change of [
      () => promote({ title: 'Feirão', startDate: '2021-01-01' }),
      () => admin.put(path, { value: 19_990 }).then(() => saveLink(19_500)),
      () => saveLink(20_000),
    ])
      expect(await outcomeAfter(change)).toBe('409 ERR_QUOTE_OUTDATED');
    expect(await outcomeAfter(() => admin.put(path, { minValue: 17_000 }))).toBe('200');
  });

  it("does not count once it is void, failed or discarded, and keeps a colleague's outcome", async () => {
    const shop = await givenShop(product);
    const { admin, agent } = shop;
    const { motorcycle } = await givenCatalogue(admin);
    const { customer, ticket } = await shop.attending();
    const send = () =>
      agent.post('/quotes', {
        ticketId: ticket.id,
        motorcycleId: motorcycle.id,
        options: [{ kind: 'cash' }],
      });
    const totals = async () => (await admin.get('/quotes/report')).totals;
    const statuses = async () =>
      (await agent.get(`/quotes?contactId=${ticket.contactId}`)).map(({ status }) => status);

    const { id, revision } = await send();
    await expect.poll(customer.inbox).toHaveLength(1);
    await admin.put(`/quotes/${id}`, { status: 'won', revision });
    expect(await agent.outcome('PUT', `/quotes/${id}`, { status: 'open', revision })).toBe(
      '409 ERR_QUOTE_CHANGED',
    );
    expect(await totals()).toMatchObject({ quotes: 1, sales: 1 });
    await agent.put(`/quotes/${id}`, { status: 'void' });
    expect(await totals()).toMatchObject({ quotes: 0, sales: 0, revenue: 0 });

    await product.whatsapp.setFaults({ number: customer.number, refuseWith: 403 });
    const [discarded] = [await send(), await send()];
    await expect
      .poll(async () => (await shop.messagesIn(ticket)).filter(({ ack }) => ack === -1))
      .toHaveLength(2);
    await agent.delete(`/messages/${discarded.messageId}`);
    expect(await statuses()).toEqual(['open', 'void', 'void']);
    expect(await totals()).toMatchObject({ quotes: 0 });
    await admin.delete(`/tickets/${ticket.id}`);
    expect(await totals()).toMatchObject({ quotes: 0 });

    await admin.delete(`/whatsappsession/${shop.line.id}`);
    const waiting = await agent.post('/tickets', {
      contactId: ticket.contactId,
      userId: agent.id,
      status: 'open',
      whatsappId: shop.line.id,
      queueId: shop.sales.id,
    });
    const unsent = await agent.post('/quotes', {
      ticketId: waiting.id,
      motorcycleId: motorcycle.id,
      options: [{ kind: 'cash' }],
    });
    expect(await agent.put(`/quotes/${unsent.id}`, { status: 'void' })).toMatchObject({ messageId: null });
    expect(await shop.messagesIn(waiting)).toEqual([]);
  });

  it('is followed from the ad or campaign to the sale', async () => {
    const shop = await givenCampaigner(product);
    const { admin, agent } = shop;
    const { motorcycle, store } = await givenCatalogue(admin);
    const seller = await admin.post('/sellers', {
      name: 'Rui Paz',
      phone: '11988887777',
      email: agent.email,
      storeId: store.id,
    });
    const [clicker, curious, reader, walkIn] = shop.people(4);
    const quoteIn = (ticket, caller = agent) =>
      caller.post('/quotes', {
        ticketId: ticket.id,
        motorcycleId: motorcycle.id,
        price: 18_000,
        options: [{ kind: 'cash' }],
      });

    const ad = { title: 'Urbana sem entrada' };
    await curious.write('Oi', { ad });
    await admin.put(`/tickets/${(await clicker.write('Oi', { ad })).id}`, { status: 'closed' });
    const won = await quoteIn(await clicker.write('Voltei'));
    expect(won).toMatchObject({
      origin: 'ad',
      originName: ad.title,
      seller: { id: seller.id },
      body: expect.stringContaining('~R$ 18.990,00~ R$ 18.000,00'),
    });
    const campaign = await shop.launch([reader]);
    await shop.reaches(campaign, 'FINALIZADA');
    const lost = await quoteIn(await reader.write('Quero'), admin);
    await quoteIn(await walkIn.write('Oi'), admin);
    await agent.put(`/quotes/${won.id}`, { status: 'won' });
    expect(await agent.put(`/quotes/${lost.id}`, { status: 'lost', sellerId: seller.id })).toMatchObject({
      store: { name: 'Centro' },
    });

    expect(await admin.get('/quotes/report?days=2')).toMatchObject({
      totals: { conversations: 5, quotes: 3, sales: 1, lost: 1, revenue: 18_000 },
      byMotorcycle: [{ name: 'Urbana 160', conversations: 3, quotes: 3, sales: 1 }],
      bySeller: [
        { name: 'Rui Paz', quotes: 2, sales: 1, lost: 1 },
        { id: null, quotes: 1 },
      ],
      byOrigin: [
        { origin: 'ad', name: ad.title, conversations: 2, quotes: 1, sales: 1, revenue: 18_000 },
        { origin: 'direct', conversations: 2, quotes: 1, sales: 0 },
        { origin: 'campaign', name: 'Feirão', conversations: 1, quotes: 1, lost: 1 },
      ],
    });
    expect((await admin.get('/quotes/report?date_from=2020-01-01&date_to=2020-01-31')).byOrigin).toEqual([]);

    const report = await admin.get('/quotes/report?days=2');
    for (const record of [`/campaigns/${campaign.id}`, `/tickets/${lost.ticketId}`]) {
      await admin.delete(record);
      expect(await admin.get('/quotes/report?days=2')).toEqual(report);
    }
  });
});

it('lets the AI read its configurations and the active catalogue, and never the minimum', async () => {
  const shop = await givenShop(product);
  const { admin, sales } = shop;
  const { openAi } = product.ai;
  const { motorcycle, brand, deadline } = await givenCatalogue(admin);
  await admin.post('/taxes', { cardBrandId: brand.id, installmentCount: 10, rate: 0, coeficiente: 1.15 });
  const hidden = await admin.post('/motorcycles', {
    crmId: '2',
    name: 'Urbana Secreta',
    value: 5,
    active: false,
  });
  await givenPrompt(shop);
  await admin.post('/ai-configurations', {
    titulo: 'Secreta, de outra fila',
    modulo: 'Outro',
    queueId: (await shop.queue()).id,
  });
  const { id } = await admin.post('/ai-configurations', {
    titulo: 'Regras',
    modulo: 'Cartão',
    queueId: sales.id,
  });
  const attach = async (name, bytes) =>
    (await admin.upload(`/ai-configurations/${id}/file`, 'file', [{ name, bytes }])).body;
  expect(await attach('regras.txt', Buffer.from('Cart\xE3o \x96 at\xE9 12x\r\n', 'latin1'))).toMatchObject({
    arquivo: 'regras.txt',
    fileText: 'Cartão – até 12x',
  });
  expect((await attach('a.txt', workbook('xlsx', [[1]]))).error).toBe('ERR_NOT_A_TEXT_FILE');
  expect((await attach('a.txt', Buffer.alloc(50_001, 'a'))).error).toBe('ERR_TEXT_FILE_TOO_LONG');

  const customer = talker(product, shop);
  async function lookUp(...calls) {
    const turns = [...calls.map(([tool, input]) => ({ tool, input })), { content: 'Pronto.' }];
    during(openAi, { answer: () => turns.shift() });
    expect(await customer.says('Quanto fica?')).toEqual(['Pronto.']);
    const { messages } = openAi.chats.at(-1);
    expect(JSON.stringify(messages)).not.toMatch(/17\.?777|Secreta/);
    return messages
      .filter(({ role }) => role === 'tool')
      .map(({ content }) => JSON.parse(content.replaceAll('\u00A0', ' ')));
  }
  expect(
    await lookUp(
      ['search_motorcycles', { words: 'urbana' }],
      ['list_promotions'],
      ['quote_motorcycle', { motorcycleId: motorcycle.id, downPayment: 5000 }],
    ),
  ).toMatchObject([
    { motorcycles: [{ price: 'R$ 18.990,00', description: 'Freio ABS' }] },
    { motorcycles: [{ promotion: { title: 'Mês do motociclista' } }] },
    {
      options: [
        { kind: 'cash' },
        { installments: 12 },
        { installment: 'R$ 611,41' },
        { installment: 'R$ 389,90' },
      ],
    },
  ]);
  expect(openAi.chats.at(-1).messages[0].content).toContain('## Regras (Cartão)\nCartão – até 12x');
  expect(
    await lookUp(
      ['quote_motorcycle', { motorcycleId: hidden.id }],
      ['quote_motorcycle', '{"motor'],
      ['nothing'],
    ),
  ).toEqual([
    { error: 'Motorcycle not found.' },
    { error: 'The arguments are not JSON.' },
    { error: 'There is no such tool.' },
  ]);

  await admin.put(`/consortiumDeadlines/${deadline.id}`, { term: 72 });
  const [{ options }] = await lookUp(['quote_motorcycle', { motorcycleId: motorcycle.id }]);
  expect(options.map(({ kind }) => kind)).toEqual(['cash', 'card', 'financing']);

  // A model that never stops looking things up is cut off.
  during(openAi, { answer: () => ({ tool: 'list_promotions' }), chats: [] });
  await customer.says('E agora?');
  expect(openAi.chats).toHaveLength(5);

  await admin.put('/settings/dealership', { value: 'disabled' });
  during(openAi, { answer: () => ({ content: 'Oi' }) });
  await talker(product, shop).says('Oi');
  expect(openAi.chats.at(-1).tools).toHaveLength(1);
});

it('reads a price list with thousands of empty rows or whole reais, and refuses a code that Excel rounded', async () => {
  const { admin } = await givenCompany(product);
  const preview = async (bytes) =>
    (await admin.upload('/motorcycles/prices/preview', 'file', [{ name: 'tabela', bytes }])).body;
  expect(
    await preview(readFileSync(new URL('files/formatted-empty-rows.xlsx', import.meta.url))),
  ).toMatchObject({ changes: [{ value: 18_990.5 }], refusals: [] });
  expect(
    await preview(csv('Código;Modelo;Preço', '1;Biz;R$ 18.990', '7,89123E+12;Pop;18990,00')),
  ).toMatchObject({
    changes: [{ value: 18_990 }],
    refusals: [{ row: 3, cause: expect.stringMatching(/^rounded/) }],
  });
});
