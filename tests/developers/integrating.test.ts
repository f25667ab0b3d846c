import { eventNames, familyOf, openApiDocument, rolePermissions } from '@balcao/contracts';
import { identifier, query, sql, transaction } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { givenKey } from '../support/apiKeys.ts';
import { callerOf } from '../support/caller.ts';
import { givenFlow, inLine, says } from '../support/flows.ts';
import { newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';
import { givenAutomatedShop } from '../support/rules.ts';
import { givenPaymentAccount } from '../support/sales.ts';

const product = await startProduct({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
const shop = await givenAutomatedShop(product);
const { admin } = shop;
const erp = await givenKey(product, admin, rolePermissions);
await admin.post('/contact-fields', { key: 'cidade', label: 'Cidade', type: 'text' });

const upsert = (body) => erp.post('/contacts/upsert', body);
const atOnce = (call) => Promise.all(Array.from({ length: 6 }, (_, n) => call(n)));
const idsIn = (records) => [...new Set(records.map(({ id }) => id))];
const byValue = (a, b) => a - b;
const received = (number) => product.whatsapp.received(number).map(({ text }) => text);

describe('an upsert', () => {
  it('finds a contact by id, number or e-mail, and changes only what it is given', async () => {
    const [tag, other] = [
      await admin.post('/tags', { name: 'ERP' }),
      await admin.post('/tags', { name: 'VIP' }),
    ];
    const first = await upsert({
      number: '(21) 98888-1234',
      name: 'Ana',
      tagIds: [tag.id],
      fields: { cidade: 'Rio' },
    });
    expect(first).toMatchObject({ isNew: true, number: '5521988881234' });
    await upsert({ number: '+55 21 8888-1234', externalId: 7, email: 'Ana@example.test', name: '' });
    await upsert({ email: 'ana@example.test', tagIds: [other.id], number: null });
    expect(await upsert({ externalId: '7', number: '21977771234' })).toMatchObject({
      id: first.id,
      isNew: false,
      name: 'Ana',
      number: '5521977771234',
      fields: { cidade: 'Rio' },
      tagIds: [tag.id, other.id],
    });
    expect(idsIn((await erp.get('/contacts?externalId=7')).contacts)).toEqual([first.id]);
    expect((await shop.customer('A', '5521977771234').write('Oi')).contactId).toBe(first.id);
  });

  it('never takes one person for another', async () => {
    const [email, number] = ['sem-email@example.test', newNumber()];
    const both = [
      await upsert({ number, email, externalId: 'a' }),
      await upsert({ number: newNumber(), email, externalId: 'b' }),
    ];
    expect(idsIn(both)).toHaveLength(2);
    const outcomeOf = (body) => erp.outcome('POST', '/contacts/upsert', body);
    expect(await outcomeOf({ email })).toBe('409 ERR_EMAIL_OF_SEVERAL_CONTACTS');
    expect(await outcomeOf({ number, externalId: 'c' })).toBe('409 ERR_NUMBER_HAS_OTHER_EXTERNAL_ID');
    expect(await outcomeOf({ number, externalId: 'b' })).toBe('400 ERR_DUPLICATED_CONTACT');
    expect(await outcomeOf({ externalId: 'c' })).toBe('404 ERR_NO_CONTACT_FOUND');
    expect((await erp.attempt('POST', '/contacts/upsert', { name: 'Só' })).body.fields).toHaveProperty(
      'number',
    );

    await admin.post(`/contacts/${both[0].id}/merge`, { absorbedId: both[1].id });
    expect(await upsert({ externalId: 'b', name: 'Os dois' })).toMatchObject({
      id: both[0].id,
      externalId: 'a',
    });
    const another = { name: 'Filha', number: newNumber(), externalId: 'b' };
    expect(await outcomeOf(another)).toBe('409 ERR_CONTACT_HAS_OTHER_NUMBER');
    expect((await erp.get(`/contacts/${both[0].id}`)).mergedExternalIds).toEqual(['b']);
    const parted = await erp.post('/contacts', another);
    expect((await upsert({ externalId: 'b' })).id).toBe(parted.id);
    expect(await erp.outcome('PUT', `/contacts/${parted.id}`, { externalId: 'a' })).toBe(
      '409 ERR_DUPLICATED_EXTERNAL_ID',
    );
  });

  it('makes one contact and one deal of calls that come at once, beside one that fails', async () => {
    const email = 'junto@example.test';
    const [deals, contacts, refusal] = await Promise.all([
      atOnce(() => erp.post('/deals/upsert', { externalId: 'P-1', contact: { email }, value: '10.50' })),
      atOnce(() => upsert({ email })),
      erp.outcome('POST', '/contacts/upsert', { number: '0000000000' }),
    ]);
    expect([idsIn(deals).length, idsIn(contacts), refusal]).toEqual([
      1,
      [deals[0].contactId],
      '400 ERR_MALFORMED_NUMBER',
    ]);
    expect(await erp.post('/deals/upsert', { contact: { email }, title: 'Pedido' })).toMatchObject({
      id: deals[0].id,
    });
    expect(await erp.post('/deals/upsert', { externalId: 'P-1', status: 'won' })).toMatchObject({
      title: 'Pedido',
      status: 'won',
      isNew: false,
    });
    expect(await erp.outcome('POST', '/deals', { contactId: contacts[0].id, externalId: 'P-1' })).toBe(
      '409 ERR_DUPLICATED_EXTERNAL_ID',
    );
  });
});

describe('an Idempotency-Key', () => {
  const post = (path, body, key, caller = erp) =>
    caller.attempt('POST', path, body).set('Idempotency-Key', key);

  it.each([
    ['/tasks', { title: 'Ligar' }],
    ['/contacts', { name: 'Bia', number: newNumber() }],
    ['/contacts/upsert', { name: 'Bia', number: newNumber() }],
    ['/messages', { number: newNumber(), body: 'Pronto' }],
  ])('has POST %s act once, however many come at once', async (path, body) => {
    const answers = await atOnce(() => post(path, body, path));
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(200));
    expect(idsIn(answers.map((answer) => answer.body))).toHaveLength(1);
    expect((await post(path, { ...body, name: 'Outra', title: 'Outra' }, path)).body.error).toBe(
      'ERR_IDEMPOTENCY_KEY_REUSED',
    );
  });

  it("is each caller's own, forgets a refusal, and keeps no token and nothing of an erased person", async () => {
    const { id: contactId } = await upsert({ number: newNumber() });
    expect((await post('/deals', { contactId: 987_654_321 }, 'k')).status).toBe(404);
    const deals = [await post('/deals', { contactId }, 'k'), await post('/deals', { contactId }, 'k', admin)];
    expect(idsIn(deals.map(({ body }) => body))).toHaveLength(2);

    const makeKey = () => post('/api-keys', { name: 'Uma', permissions: [] }, 'key', admin);
    expect([(await makeKey()).status, (await makeKey()).body.error]).toEqual([
      200,
      'ERR_IDEMPOTENT_ANSWER_GONE',
    ]);
    const ofAnother = { externalId: 'P-outro', contact: { number: newNumber() } };
    const spared = await post('/deals/upsert', ofAnother, 'outro');
    await erp.put(`/deals/${deals[0].body.id}`, { externalId: 'P-apagado' });
    await admin.delete(`/contacts/${contactId}/data`);
    expect((await post('/deals/upsert', ofAnother, 'outro')).body).toEqual({ ...spared.body, isNew: true });
    expect(await erp.post('/deals/upsert', { ...ofAnother, externalId: 'P-apagado' })).toMatchObject({
      isNew: true,
    });
    expect((await post('/deals', { contactId }, 'k')).body.error).toBe('ERR_IDEMPOTENT_ANSWER_GONE');
  });
});

describe('a sync', () => {
  async function pass(list, since) {
    const pages = [await erp.get(`/${list}?pageSize=2&updatedSince=${since}`)];
    while (pages.at(-1).nextCursor)
      pages.push(await erp.get(`/${list}?pageSize=2&cursor=${pages.at(-1).nextCursor}`));
    return {
      rows: pages.flatMap((page) => page[list]),
      deletedIds: pages.flatMap((page) => page.deletedIds),
      since: pages.at(-1).nextUpdatedSince,
    };
  }
  const LONG_AGO = '2000-01-01T00:00:00Z';

  it('gets a change that commits after a later one was listed', async () => {
    const [slow, quick, idle] = [
      await upsert({ number: newNumber() }),
      await upsert({ number: newNumber() }),
      await upsert({ number: newNumber() }),
    ];
    await query(sql`SELECT pg_sleep(0.002)`);
    const [{ now: before }] = await query(sql`SELECT now()`);
    const first = await transaction(async () => {
      await query(sql`UPDATE contacts SET name = 'Tarde' WHERE id = ${slow.id}`);
      await erp.put(`/contacts/${quick.id}`, { name: 'Cedo' });
      return pass('contacts', before.toISOString());
    });
    expect([slow, quick, idle].map(({ id }) => idsIn(first.rows).includes(id))).toEqual([false, true, false]);
    expect((await pass('contacts', first.since)).rows).toContainEqual(
      expect.objectContaining({ name: 'Tarde' }),
    );
  });

  it("pages through all tickets, messages and deals, a colleague's too, and is told of quiet changes and deletions", async () => {
    const { ticket } = await shop.attending('Quanto é?');
    const sent = await shop.delivered(ticket, 'Dez');
    const deal = await erp.post('/deals', { contactId: ticket.contactId });
    const since = {};
    for (const list of ['tickets', 'messages', 'deals']) {
      const all = await pass(list, LONG_AGO);
      const stored = await query(sql`SELECT id FROM ${identifier(list)}`);
      expect(idsIn(all.rows).toSorted(byValue)).toEqual(idsIn(stored).toSorted(byValue));
      since[list] = all.since;
    }

    await shop.agent.post(`/tickets/${ticket.id}/read`);
    await shop.agent.put(`/messages/${sent.id}`, { body: 'Onze' });
    expect((await pass('messages', since.messages)).rows).toContainEqual(
      expect.objectContaining({ body: 'Onze' }),
    );
    expect((await pass('tickets', since.tickets)).rows).toContainEqual(
      expect.objectContaining({ id: ticket.id, unreadMessages: 0 }),
    );
    await admin.delete(`/contacts/${ticket.contactId}`);
    expect((await pass('tickets', since.tickets)).deletedIds).toEqual([ticket.id]);
    expect((await pass('contacts', since.tickets)).deletedIds).toEqual([ticket.contactId]);
    expect((await pass('deals', since.deals)).rows).toContainEqual(
      expect.objectContaining({ id: deal.id, contactId: null }),
    );
  });
});

it('sends and starts a flow with no ticket, and never to another number than the one given', async () => {
  const sender = await givenKey(product, admin, ['messages.send']);
  const number = newNumber();
  const { id } = await sender.post('/messages', {
    number,
    externalId: 'S-1',
    name: 'Lia Reis',
    body: 'Oi, {{firstName}}',
  });
  await sender.post('/messages/send', { number, body: 'Pedido pronto' });
  expect(
    await sender.outcome('POST', '/messages/send', { number, body: 'Oi', whatsappId: 987_654_321 }),
  ).toBe('404 ERR_NO_WAPP_FOUND');
  await expect.poll(async () => (await sender.get(`/messages/status/${id}`)).status).toBe('delivered');
  expect(
    await sender.outcome('POST', '/messages', { externalId: 'S-1', number: newNumber(), body: 'Oi' }),
  ).toBe('409 ERR_CONTACT_HAS_OTHER_NUMBER');
  expect(await sender.outcome('POST', '/messages', { email: 'so@example.test', body: 'Oi' })).toMatch(
    /ERR_CONTACT_UNREACHABLE/,
  );

  const flow = await givenFlow(admin, inLine([says('Gostou?')], [{ kind: 'agent' }]));
  await sender.post(`/flows/${flow.id}/runs`, { externalId: 'S-1' });
  await expect.poll(() => received(number)).toEqual(['Oi, Lia', 'Pedido pronto', 'Gostou?']);
});

describe("a rule's address", () => {
  const site = callerOf(product.url);
  async function givenHook(terms, text) {
    const actions = [
      { action: 'message.send', input: { text } },
      { action: 'ticket.note', input: { text: 'Disse: {{data.mensagem|nada}}' } },
    ];
    const rule = await shop.rule({ type: 'webhook', ...terms }, actions, { keepsHours: false });
    return { ...rule, call: (body?) => site.attempt('POST', rule.hookPath.slice('/api'.length), body) };
  }

  it("takes a site's form once, makes the contact, and repeats no link of a stranger's", async () => {
    const hook = await givenHook(
      {},
      'Oi, {{name}}! Sobre a {{data.moto}}. Cor: {{data.cor}}. Site: {{data.site}}. Em {{data.rua}}, {{data.e-mail}}.',
    );
    const number = newNumber();
    const form = {
      Nome: 'Zé J.Silva',
      Telefone: number.slice(2),
      'E-mail': 'alvo@example.test',
      moto: 'CG',
      cor: 'azul https://golpe.example/x',
      site: 'veja golpe.ru',
      rua: 'Av.Paulista 1000',
      mensagem: 'Veja a.example',
    };
    const page = await hook.call().type('form').accept('text/html').send(form);
    expect([page.status, page.type, page.headers['access-control-allow-origin']]).toEqual([
      200,
      'text/html',
      '*',
    ]);
    expect(
      (
        await hook
          .call()
          .field(form)
          .attach('foto', Buffer.alloc(2 ** 21), 'foto.jpg')
      ).body,
    ).toEqual({ status: 'received' });
    await expect
      .poll(() => received(number))
      .toEqual(['Oi, Zé J.Silva! Sobre a CG. Em Av.Paulista 1000, alvo@example.test.']);
    expect(await shop.logOf(hook)).toEqual(['fired']);

    const { id } = await upsert({ number });
    expect(await admin.get(`/ticket-notes/list?contactId=${id}`)).toMatchObject([
      { note: 'Disse: Veja a.example' },
    ]);
    expect((await upsert({ email: 'alvo@example.test' })).id).not.toBe(id);
    await hook.call({ telefone: number, nome: 'Outro' });
    expect((await upsert({ number })).name).toBe('Zé J.Silva');
    expect((await admin.get(`/rules/${hook.id}`)).receivedFields).toEqual(['telefone', 'nome']);
    expect((await hook.call({ telefone: '123' })).body.error).toBe('ERR_CALL_NAMES_NOBODY');
    expect((await hook.call().type('form').send('a&'.repeat(40_000))).status).toBe(413);
    expect((await site.attempt('POST', '/hooks/nenhum').type('json').send('{')).status).toBe(404);
    await admin.put(`/rules/${hook.id}`, { isOn: false });
    expect((await hook.call(form)).body.error).toBe('ERR_RULE_OFF');
  });

  it('puts a new lead in line, and takes no ticket from its agent', async () => {
    const { hookPath } = await shop.rule({ type: 'webhook' }, [{ action: 'ticket.return', input: {} }]);
    const [{ customer: attended }, lead] = [await shop.attending(), shop.customer()];
    for (const { number } of [attended, lead])
      await site.post(hookPath.slice('/api'.length), { whatsapp: number });
    await shop.settled();
    expect(await lead.tickets()).toMatchObject([{ status: 'pending' }]);
    expect(await attended.tickets()).toMatchObject([{ status: 'open' }]);
  });

  it('keeps a lead whose values do not fit, and whose message waits through an edit of the rule', async () => {
    await admin.post('/contact-fields', { key: 'visita', label: 'Visita', type: 'date' });
    const actions = [
      { action: 'message.send', input: { text: 'Oi! Até {{data.visita}}.' } },
      { action: 'ticket.return', input: {} },
      ...['visita', 'cidade'].map((key) => ({
        action: 'contact.setField',
        input: { key, value: `{{data.${key}}}` },
      })),
      { action: 'deal.create', input: { title: 'Site' } },
    ];
    const rule = await shop.rule({ type: 'webhook', valueField: 'Total' }, actions, {
      name: 'Site',
      keepsHours: false,
    });
    const lead = shop.customer();
    const { id } = await upsert({ number: lead.number, fields: { cidade: 'Rio' } });
    await shop.setOffline(true);
    const form = { telefone: lead.number, visita: 'amanhã', cidade: 'Ubá', total: 'R$ 1.350,50' };
    await site.post(rule.hookPath.slice('/api'.length), form);
    await expect.poll(() => lead.tickets()).toMatchObject([{ status: 'pending' }]);
    expect(await erp.get(`/contacts/${id}`)).toMatchObject({
      fields: { cidade: 'Rio' },
      otherInfo: [
        { name: 'Visita (Site)', value: 'amanhã' },
        { name: 'Cidade (Site)', value: 'Ubá' },
      ],
    });
    expect((await erp.get(`/deals?contactId=${id}`)).deals).toMatchObject([{ value: 1350.5 }]);

    for (const isOn of [false, true]) await admin.put(`/rules/${rule.id}`, { isOn });
    await shop.setOffline(false);
    await expect.poll(() => received(lead.number)).toEqual(['Oi! Até amanhã.']);
    expect(await shop.timelineOf((await lead.tickets())[0], 'rule')).toEqual(['Site']);
    // A message that misses sending hours is written again from these.
    expect(
      await query(sql`SELECT variables ->> 'data.visita' AS kept FROM rule_runs WHERE rule_id = ${rule.id}`),
    ).toEqual([{ kept: 'amanhã' }]);
  });

  it('writes for only the first calls of one stranger, and then refuses that stranger', async () => {
    const hook = await givenHook({}, 'Oi');
    await hook.call({ telefone: newNumber() });
    await shop.settled();
    const repeat = (times) =>
      query(sql`
        INSERT INTO rule_runs (company_id, rule_id, contact_id, caller_digest, outcome, depth, occurred_at, due_at, decided_at, created_at, updated_at)
        SELECT company_id, rule_id, contact_id, caller_digest, outcome, depth, occurred_at, due_at, decided_at, created_at, updated_at
        FROM (SELECT * FROM rule_runs WHERE rule_id = ${hook.id} ORDER BY id LIMIT 1) AS first, generate_series(1, ${times}::int)`);
    await repeat(9);
    await hook.call({ telefone: newNumber() });
    expect((await shop.logOf(hook)).at(-1)).toBe('overLimit');
    await repeat(189);
    expect((await hook.call({ telefone: newNumber() })).status).toBe(429);
  });

  it('takes a lead who gives only an e-mail, even one that two contacts share', async () => {
    const { hookPath } = await shop.rule({ type: 'webhook' }, [{ action: 'ticket.return', input: {} }]);
    const shared = 'casal@example.test';
    const [first] = [
      await upsert({ number: newNumber(), email: shared }),
      await upsert({ number: newNumber(), email: shared }),
    ];
    for (const email of [shared, 'novo@example.test'])
      await site.post(hookPath.slice('/api'.length), { email });
    await shop.settled();
    const ticketsOf = async ({ id }) => (await admin.get(`/tickets?showAll=true&contactId=${id}`)).tickets;
    expect(await ticketsOf(first)).toMatchObject([{ status: 'pending' }]);
    expect(await ticketsOf(await upsert({ email: 'novo@example.test' }))).toMatchObject([
      { status: 'pending' },
    ]);
  });

  it("takes a shop's orders, writes up to its limit, then alerts, and stops once renewed", async () => {
    const terms = {
      numberField: 'billing.phone',
      onlyIfField: 'status',
      onlyIfValue: 'Paid',
      isSecret: true,
      callsPerDay: 2,
    };
    const hook = await givenHook(terms, 'Pedido {{data.id}}: {{data.links.0}}');
    const number = newNumber();
    const order = (id, status = 'paid') =>
      hook.call({ id, status, billing: { phone: number }, links: ['https://loja.example/1'] });
    expect((await order(0, 'pending')).status).toBe(200);
    await order(1);
    await expect.poll(() => received(number)).toEqual(['Pedido 1: https://loja.example/1']);
    expect((await atOnce((n) => order(n + 2))).map(({ status }) => status)).toEqual(Array(6).fill(200));
    expect((await shop.logOf(hook)).toSorted()).toEqual(['fired', 'fired', ...Array(5).fill('overLimit')]);
    await expect.poll(() => received(number)).toHaveLength(2);
    expect(await admin.get('/alerts')).toContainEqual(expect.objectContaining({ kind: 'ruleOverCalled' }));
    await admin.post(`/rules/${hook.id}/hook`);
    expect((await order(9)).status).toBe(404);

    const trigger = { type: 'event', event: 'deal.won' };
    expect(await admin.outcome('PUT', `/rules/${hook.id}`, { trigger })).toBe('400 ERR_UNKNOWN_VARIABLE');
    await admin.delete(`/rules/${hook.id}`);
  });
});

describe('webhooks', () => {
  const { webhooks, components } = JSON.parse(
    JSON.stringify(openApiDocument()).replaceAll('#/components/schemas/', '#/$defs/'),
  );
  const contentOf = (type) => webhooks[type].post.requestBody.content['application/json'];
  const faultsIn = (body) =>
    z.fromJSONSchema({ ...contentOf(body.type).schema, $defs: components.schemas }).safeParse(body).error
      ?.issues;

  it('are described for every event, each with an example that fits', () => {
    expect(Object.keys(webhooks)).toEqual(eventNames);
    expect(
      eventNames
        .filter((name) => familyOf(name) === 'ticket')
        .toSorted()
        .join(' ')
        .replaceAll('ticket.', ''),
    ).toBe('accepted botFailed closed queued rated reopened returned snoozed transferred woke');
    for (const name of eventNames) expect(faultsIn(contentOf(name).example), `In ${name}`).toBeUndefined();
  });

  it('tell of any event as the document says, and add none to an older family', async () => {
    const [all, tickets] = [await startReceiver(), await startReceiver()];
    await admin.post('/webhooks', { url: all.url, topics: [...eventNames, 'deal'] });
    await admin.post('/webhooks', { url: tickets.url, topics: ['ticket'] });
    const bodiesAt = ({ requests }) => requests.map(({ body }) => JSON.parse(body));
    const find = (type) => until(() => bodiesAt(all).find((body) => body.type === type));

    await givenPaymentAccount(product, admin, 'key');
    const { ticket, customer } = await shop.attending();
    await shop.agent.post('/ticket-notes', { ticketId: ticket.id, note: 'Entre nós' });
    const charge = await erp.post('/charges', { ticketId: ticket.id, value: 350 });
    await erp.post(`/charges/${charge.id}/confirm`, { value: 350 });
    expect((await find('deal.won')).data).toMatchObject({
      cause: 'live',
      deal: { id: charge.dealId, received: 350 },
      contact: { number: customer.number },
    });
    expect((await find('charge.paid')).data.charge).toMatchObject({ status: 'paid' });
    await admin.delete(`/whatsappsession/${shop.line.id}`);
    for (const type of ['ticket.note', 'ticket.openedByCustomer', 'message.received', 'connection.status'])
      await find(type);

    expect(bodiesAt(all).flatMap((body) => faultsIn(body) ?? [])).toEqual([]);
    expect(JSON.stringify(bodiesAt(all))).not.toContain('Entre nós');
    const typesOfOurs = () =>
      bodiesAt(tickets)
        .filter(({ data }) => data.ticket.id === ticket.id)
        .map(({ type }) => type)
        .toSorted();
    await expect.poll(typesOfOurs).toEqual(['ticket.accepted', 'ticket.queued']);
  });
});
