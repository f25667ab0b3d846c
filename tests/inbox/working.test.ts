import { MINUTE, query, sql } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent, sales } = shop;
const colleague = await shop.user({ name: 'Denise', queueIds: [sales.id] });

afterEach(product.clock.reset);

const idsIn = async (who, search) =>
  (await who.get(`/tickets?showAll=true&${search}`)).tickets.map(({ id }) => id);
const minutesAgo = (minutes) => new Date(Date.now() - minutes * MINUTE).toISOString();

describe('a new ticket', () => {
  it('is open for its agent, needs a queue, and is refused while the contact has one', async () => {
    const { customer, ticket: earlier } = await shop.attending();
    const draft = { contactId: earlier.contactId, queueId: sales.id, userId: colleague.id, status: 'open' };
    expect((await colleague.attempt('POST', '/tickets', draft)).body).toMatchObject({
      error: 'ERR_OTHER_OPEN_TICKET',
      user: { name: 'Rui' },
    });
    await agent.put(`/tickets/${earlier.id}`, { status: 'closed' });
    expect(await colleague.outcome('POST', '/tickets', { ...draft, queueId: null })).toBe(
      '400 ERR_QUEUE_REQUIRED',
    );

    const ticket = await colleague.post('/tickets', draft);
    expect(ticket).toMatchObject({
      status: 'open',
      user: { name: 'Denise' },
      whatsappId: shop.line.id,
      waitingSince: null,
    });
    await colleague.post(`/messages/${ticket.id}`, { body: 'Voltando ao assunto' });
    await expect.poll(customer.inbox).toEqual(['Voltando ao assunto']);
    expect(await idsIn(colleague, `contactId=${ticket.contactId}`)).toEqual([ticket.id, earlier.id]);
  });

  it('is refused for a number that is not on WhatsApp', async () => {
    const [{ id }] = await query(sql`
      INSERT INTO contacts (company_id, name, number, created_at, updated_at)
      VALUES (${shop.companyId}, 'Sem conta', '5511977770000', now(), now()) RETURNING id`);
    expect(await admin.outcome('POST', '/tickets', { contactId: id })).toBe('400 ERR_WAPP_INVALID_CONTACT');
  });
});

it('is transferred to a user, a queue or a connection, and the timeline tells each turn', async () => {
  const [workshop, branch] = [
    await shop.queue({ name: 'Oficina' }),
    await shop.connection({ name: 'Filial' }),
  ];
  const reason = await admin.post('/closing-reasons', { name: 'Venda feita' });
  const { customer, ticket } = await shop.attending();
  const change = (changes) => admin.put(`/tickets/${ticket.id}`, changes);
  expect(await change({ userId: colleague.id })).toMatchObject({ status: 'open', user: { name: 'Denise' } });
  expect(await change({ queueId: workshop.id })).toMatchObject({ status: 'pending', user: null });
  await change({ whatsappId: branch.id, userId: agent.id });
  await agent.post(`/messages/${ticket.id}`, { body: 'Agora pela filial' });
  await expect
    .poll(() => product.whatsapp.received(customer.number))
    .toMatchObject([{ from: branch.number }]);
  await change({ status: 'closed', closingReasonId: reason.id });

  expect((await agent.get(`/tickets/${ticket.id}/timeline`)).slice(1)).toMatchObject([
    { kind: 'accepted', actor: { name: 'Rui' } },
    { kind: 'transferred', actor: { name: 'Ester' }, user: { name: 'Denise' } },
    { kind: 'transferred', user: null, queue: { name: 'Oficina' } },
    { kind: 'transferred', whatsapp: { name: 'Filial' } },
    { kind: 'closed', text: 'Venda feita' },
  ]);
});

it('keeps notes from the customer, and lets only their author or an admin delete one', async () => {
  const customer = shop.customer();
  const { id: ticketId, contactId } = await customer.write('Oi');
  const live = await colleague.listen();
  const note = await agent.post('/ticket-notes', { ticketId, note: 'Cliente antigo' });
  expect(await colleague.get(`/ticket-notes/list?ticketId=${ticketId}`)).toMatchObject([
    { note: 'Cliente antigo', user: { name: 'Rui' } },
  ]);

  expect(await colleague.get(`/ticket-notes/list?contactId=${contactId}`)).toEqual([note]);
  expect(await (await shop.user()).get(`/ticket-notes/list?contactId=${contactId}`)).toEqual([]);

  expect(await colleague.outcome('DELETE', `/ticket-notes/${note.id}`)).toBe('403 ERR_NO_PERMISSION');
  await admin.delete(`/ticket-notes/${note.id}`);
  await expect
    .poll(() => live.of('timeline'))
    .toMatchObject([{ action: 'create', entry: { text: 'Cliente antigo' } }, { action: 'delete' }]);
  expect(await customer.tickets()).toMatchObject([{ lastMessage: 'Oi' }]);
});

it('is found by name, number, protocol and message text, among those that the viewer sees', async () => {
  const conceicao = shop.customer('Conceição Araújo', '553188771234');
  await conceicao.write(`${'bla '.repeat(20)}o ORÇAMENTO da revisão ficou 100% certo`);
  const ticket = await conceicao.write('Obrigada');
  const find = (term, who = agent) => idsIn(who, `searchParam=${encodeURIComponent(term)}`);

  for (const term of [
    'conceicao',
    'ARAÚJO',
    '(31) 98877-1234',
    '8877-1234',
    ticket.protocol,
    'orcamento da',
    '100%',
  ]) {
    expect([term, await find(term)]).toEqual([term, [ticket.id]]);
  }
  expect(await find('o%o')).toEqual([]);
  const [{ match }] = (await agent.get('/tickets?searchParam=orcamento')).tickets;
  expect(match).toEqual({
    messageId: (await shop.messagesIn(ticket))[0].id,
    excerpt: expect.stringMatching(/^….{24}ORÇAMENTO/),
  });

  await agent.put(`/tickets/${ticket.id}`, { status: 'open' });
  expect(await find('orcamento', colleague)).toEqual([]);
});

it("waits from the customer's first unanswered message until a person answers, and sorts by it", async () => {
  const other = await givenShop(product);
  const [recent, patient] = [other.customer(), other.customer()];
  const since = minutesAgo(30).replace(/\.\d+/, '.000');
  const short = await recent.write('Oi', { sentAt: minutesAgo(5) });
  await patient.write('Oi', { sentAt: since });
  const long = await patient.write('Alguém?');
  await other.system.post('/messages/send', { number: patient.number, body: 'Aviso automático' });
  await recent.write('Ei');

  const first = await other.agent.get('/tickets?sort=longestWait&pageSize=1');
  expect(first.tickets).toMatchObject([{ id: long.id, waitingSince: since }]);
  expect(await idsIn(other.agent, `sort=longestWait&cursor=${first.nextCursor}`)).toEqual([short.id]);
  await other.agent.post(`/messages/${long.id}`, { body: 'Desculpe a demora' });
  expect(await idsIn(other.agent, 'sort=longestWait')).toEqual([short.id, long.id]);
});

it("is snoozed until a time or the customer's next message", async () => {
  const { customer, ticket } = await shop.attending();
  const snooze = (body) => agent.attempt('PUT', `/tickets/${ticket.id}/snooze`, body);
  const isListed = async () => (await idsIn(agent, 'status=open')).includes(ticket.id);
  expect((await snooze({ until: minutesAgo(1) })).body.error).toBe('ERR_TIME_IN_THE_PAST');

  expect((await snooze({ until: '9999-12-31T23:59:59-23:00' })).body.error).toBe('ERR_VALIDATION');

  await snooze({});
  expect([await isListed(), await idsIn(agent, 'snoozed=true')]).toEqual([false, [ticket.id]]);
  await customer.write('Voltei');
  expect(await isListed()).toBe(true);

  await snooze({ until: minutesAgo(-2) });
  await snooze({ until: minutesAgo(-10) });
  product.clock.advance(3 * MINUTE);
  await until(async () => (await query(sql`SELECT id FROM jobs WHERE name = 'endSnooze'`)).length === 1);
  expect(await agent.get('/tickets/counts')).toMatchObject({ snoozed: 1 });
  product.clock.advance(8 * MINUTE);
  await expect.poll(isListed).toBe(true);
});

describe('tags', () => {
  it('filter tickets, keep a card in one lane, and pass to the next ticket', async () => {
    const vip = await agent.post('/tags', { name: 'VIP' });
    const [lead, won] = [
      await admin.post('/tags', { name: 'Interessado', kanban: 1 }),
      await admin.post('/tags', { name: 'Fechado', kanban: 1 }),
    ];
    const { customer, ticket } = await shop.attending();
    const namesOn = ({ tags }) => tags.map(({ name }) => name);
    const lane = async (id) =>
      (await agent.get(`/ticket/kanban?lane=${id}`)).tickets.some((card) => card.id === ticket.id);

    await agent.post('/tags/sync', { ticketId: ticket.id, tags: [vip, lead] });
    expect(namesOn(await agent.put(`/ticket-tags/${ticket.id}/${won.id}`))).toEqual(['VIP', 'Fechado']);
    expect([await lane(lead.id), await lane(won.id), await lane('none')]).toEqual([false, true, false]);
    expect([
      await idsIn(agent, `tags=[${vip.id},${won.id}]`),
      await idsIn(agent, `tags=[${vip.id},${lead.id}]`),
    ]).toEqual([[ticket.id], []]);
    expect(await agent.get('/tags?searchParam=vip')).toMatchObject({
      tags: [{ ticketsCount: 1, color: expect.stringMatching(/^#/) }],
    });
    expect((await agent.get('/tags/kanban')).lista.map(({ id }) => id)).toEqual([lead.id, won.id]);

    await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
    const next = await customer.write('De novo');
    expect(namesOn(next)).toEqual(['VIP', 'Fechado']);
    expect(namesOn(await agent.delete(`/ticket-tags/${next.id}`))).toEqual(['VIP']);
  });

  it('become or stop being lanes only through a supervisor or an admin', async () => {
    const { id } = await admin.post('/tags', { name: 'Coluna', kanban: 1 });
    expect(await agent.outcome('POST', '/tags', { name: 'Minha', kanban: 1 })).toBe('403 ERR_NO_PERMISSION');
    expect(await agent.outcome('DELETE', `/tags/${id}`)).toBe('403 ERR_NO_PERMISSION');
    expect(await agent.outcome('PUT', `/tags/${id}`, { name: 'Etapa', kanban: 1 })).toBe('200');
  });
});

it('keeps a quick message to its author unless it is general, with its attachment', async () => {
  const live = await colleague.listen();
  const { id } = await agent.post('/quick-messages', { shortcode: '/tabela', message: 'Segue a tabela' });
  const offered = async (who) => (await who.get('/quick-messages/list')).map(({ shortcode }) => shortcode);
  expect([await offered(agent), await offered(colleague)]).toEqual([['tabela'], []]);
  expect(await admin.outcome('DELETE', `/quick-messages/${id}`)).toBe('404 ERR_NO_QUICK_MESSAGE_FOUND');

  await agent.put(`/quick-messages/${id}`, { geral: true });
  const { body } = await agent.upload(`/quick-messages/${id}/media-upload`, 'file', [
    { name: 'tabela de preços.txt', bytes: Buffer.from('R$') },
  ]);
  expect([body.mediaName, (await colleague.download(body.mediaPath)).body.toString()]).toEqual([
    'tabela_de_preços.txt',
    'R$',
  ]);
  await agent.put(`/quick-messages/${id}`, { geral: false, status: false });
  expect(await offered(agent)).toEqual([]);
  await expect
    .poll(() => live.of('quickMessage').map(({ action }) => action))
    .toEqual(['update', 'update', 'delete']);
});
