import { DAY, HOUR, MINUTE, pruneRuleLogs, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { givenFlow, inLine, says } from '../support/flows.ts';
import { until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenHolder } from '../support/roles.ts';
import { givenAutomatedShop, on, sends, where } from '../support/rules.ts';
import { givenPaymentAccount } from '../support/sales.ts';

const product = await startProduct();
const shop = await givenAutomatedShop(product);
const { admin, agent, after, logOf, rule, settled } = shop;
const { stages } = await admin.post('/pipelines', {
  name: 'Motos',
  stages: [{ name: 'Novo' }, { name: 'Proposta' }],
});
const silence = (afterSeconds) => ({ type: 'customerSilent', afterSeconds });
const moves = ({ id }) => ({ action: 'deal.update', input: { stageId: id } });
const dealOf = ({ contactId }) => admin.post('/deals', { contactId, stageId: stages[0].id });

afterEach(async () => {
  await after(0);
  for (const { id } of await admin.get('/rules')) await admin.delete(`/rules/${id}`);
});

it('routes by keyword and area code, names itself in the timeline, and logs which condition failed', async () => {
  const [workshop, tag] = [await shop.queue(), await admin.post('/tags', { name: 'Sul' })];
  const keyword = { field: 'message.text', op: 'contains', value: 'oficina, revisao' };
  const south = { field: 'areaCode', op: 'is', value: ['41', '51'] };
  const actions = [
    { action: 'contact.tag', input: { tagId: tag.id } },
    { action: 'ticket.assign', input: { queueId: workshop.id } },
  ];
  const routing = await rule(on('message.received'), actions, { filter: { all: [keyword, south] } });

  await shop.customer('Ana', '5551988880001').write('Bom dia');
  const local = await shop.customer('Bia').write('Quero uma REVISÃO');
  const ticket = await shop.customer('Cid', '5541988880002').write('Quero uma revisão');
  await settled();
  expect((await admin.get(`/tickets/${ticket.id}`)).queueId).toBe(workshop.id);
  expect((await admin.get(`/tickets/${local.id}`)).queueId).toBe(shop.sales.id);
  expect(await shop.timelineOf(ticket, 'rule')).toEqual([routing.name]);
  expect((await admin.get(`/rules/${routing.id}/log`)).entries).toMatchObject([
    { outcome: 'fired', contact: { name: 'Cid', ticketUuid: ticket.uuid } },
    { reason: 'unmet', unmet: { all: [south] }, contact: { name: 'Bia' } },
    { reason: 'unmet', unmet: { all: [keyword] }, contact: { name: 'Ana' } },
  ]);

  const outsider = await givenHolder(shop, ['automation.manage', 'tickets.read'], {
    queueIds: [workshop.id],
  });
  const { entries } = await outsider.get(`/rules/${routing.id}/log`);
  expect(entries.map(({ contact }) => contact?.name)).toEqual(['Cid', undefined, undefined]);
  for (const path of [`/tags/${tag.id}`, `/queue/${workshop.id}`])
    expect((await admin.attempt('DELETE', path)).body.message).toContain(routing.name);

  await admin.delete(`/contacts/${local.contactId}/data`);
  expect(await logOf(routing)).toEqual(['unmet', 'fired']);
  await after(31 * DAY);
  await pruneRuleLogs.run();
  expect(await logOf(routing)).toEqual([]);
});

it('reads a message once it can be decrypted, and only then', async () => {
  const { customer } = await shop.attending();
  const price = await rule(on('message.received'), [sends('Segue a tabela')], {
    filter: where('message.text', 'contains', 'preço'),
  });
  await customer.write('E o preço?', { garbled: true });
  expect(await logOf(price)).toEqual([]);
  await product.whatsapp.heal(customer.number);
  await expect.poll(() => logOf(price)).toEqual(['fired']);
});

it('refuses a rule that could not work, with the cause', async () => {
  const refusal = (more) =>
    admin.outcome('POST', '/rules', {
      name: 'Errada',
      trigger: on('deal.won'),
      actions: [sends('Oi')],
      ...more,
    });
  expect(await refusal({ filter: where('message.text', 'contains', 'a') })).toBe(
    '422 ERR_RULE_HAS_NO_MESSAGE',
  );
  expect(await refusal({ filter: where('ticket.queue', 'is', 999_999) })).toBe('404 ERR_NO_QUEUE_FOUND');
  const unfinished = {
    trigger: on('deal.won'),
    actions: [sends('Oi')],
    filter: where('name', 'contains', ' '),
  };
  expect((await admin.attempt('POST', '/rules/rehearsal', unfinished)).body.fields).toEqual({
    filter: 'Preencha o valor de cada condição, ou tire-a',
  });
  expect(await refusal({ filter: where('cor', 'is', 'azul') })).toBe('400 ERR_VALIDATION');
  expect(await refusal({ trigger: { type: 'date', field: 'nada' } })).toBe('422 ERR_RULE_NEEDS_DATE_FIELD');
  expect(await refusal({ actions: [sends('Oi, {{apelido}}')] })).toBe('400 ERR_VALIDATION');
});

it('follows up a silence once, counted from the last message, and not after an answer or a closure', async () => {
  const followUp = await rule(silence(3600), [sends('Ainda aí, {{firstName}}?')]);
  const [quiet, answering, resolved] = [
    await shop.attending(),
    await shop.attending(),
    await shop.attending(),
  ];
  for (const { ticket } of [quiet, answering, resolved]) await shop.delivered(ticket, 'Temos');
  await answering.customer.write('Obrigado');
  await agent.put(`/tickets/${resolved.ticket.id}`, { status: 'closed' });
  await after(40 * MINUTE);
  await shop.delivered(quiet.ticket, 'Em azul');
  await after(40 * MINUTE);
  expect(quiet.customer.inbox()).toEqual(['Temos', 'Em azul']);

  await after(21 * MINUTE);
  await after(DAY);
  expect(quiet.customer.inbox()).toEqual(['Temos', 'Em azul', 'Ainda aí, Caio?']);
  expect((await logOf(followUp)).toSorted()).toEqual(['answered', 'fired', 'resolved']);
});

it('counts no silence while the message has not left', async () => {
  await rule(silence(3600), [sends('Ainda aí?')]);
  const { customer, ticket } = await shop.attending();
  await shop.setOffline(true);
  await agent.post(`/messages/${ticket.id}`, { body: 'Temos' });
  await after(2 * HOUR);
  await shop.setOffline(false);
  await after(MINUTE);
  expect(customer.inbox()).toEqual(['Temos']);
  await after(HOUR);
  expect(customer.inbox()).toEqual(['Temos', 'Ainda aí?']);
});

it('tells of our own silence once, however often the customer writes', async () => {
  const slow = await rule({ type: 'agentSilent', afterSeconds: 600 }, [sends('Já vamos')]);
  const [ignored, served] = [await shop.attending(), await shop.attending()];
  await ignored.customer.write('Alô?');
  await shop.delivered(served.ticket, 'Pois não');
  await after(11 * MINUTE);
  expect([ignored.customer.inbox(), served.customer.inbox()]).toEqual([['Já vamos'], ['Pois não']]);
  expect((await logOf(slow)).toSorted()).toEqual(['answered', 'fired']);
});

it('leaves the past alone, unless it is asked to include it, and then takes nobody twice', async () => {
  const { customer, ticket } = await shop.attending();
  const { id } = await admin.post('/pipelines', { name: 'Peças', stages: [{ name: 'Parado' }] });
  const stageId = (await admin.get(`/pipelines/${id}`)).stages[0].id;
  await admin.post('/deals', { contactId: ticket.contactId, stageId });
  await after(40 * DAY);
  const trigger = { type: 'inStage', stageId, afterSeconds: 3 * 86_400 };
  const stale = await rule(trigger, [sends('Novidades?')]);
  await after(4 * DAY);
  expect(customer.inbox()).toEqual([]);

  expect(await admin.post('/rules/rehearsal', stale)).toMatchObject({ count: 0, pastCount: 1 });
  for (let times = 0; times < 2; times++) {
    await admin.put(`/rules/${stale.id}`, { includesPast: true });
    await settled();
  }
  expect(customer.inbox()).toEqual(['Novidades?']);
});

it('greets on a birthday each year, with no ticket, and never one who opted out or is blocked', async () => {
  const field = await admin.post('/contact-fields', { key: 'nascimento', label: 'Nascimento', type: 'date' });
  await shop.afterHour(7);
  const nascimento = `1988${product.clock.now().toISOString().slice(4, 10)}`;
  const people = ['Dora Reis', 'Edu', 'Fabi'].map((name) => shop.customer(name));
  const ids = [];
  for (const { name, number } of people)
    ids.push((await admin.post('/contacts', { name, number, fields: { nascimento } })).id);
  await admin.post('/opt-outs', { number: people[1].number });
  await query(sql`UPDATE contacts SET is_blocked = true WHERE id = ${ids[2]}`);
  const trigger = { type: 'date', field: 'nascimento', time: '09:00', isYearly: true };
  const birthday = await rule(trigger, [sends('Parabéns, {{firstName}}!')]);

  await after(HOUR);
  expect(await logOf(birthday)).toEqual([]);
  await after(HOUR + MINUTE);
  // A later hour on the same day greets nobody again.
  await admin.put(`/rules/${birthday.id}`, { trigger: { ...trigger, time: '10:00' } });
  await after(HOUR);
  expect(people.map((person) => person.inbox())).toEqual([['Parabéns, Dora!'], [], []]);
  expect(new Set(await logOf(birthday))).toEqual(new Set(['fired', 'optedOut', 'blocked']));
  expect(await admin.outcome('DELETE', `/contact-fields/${field.id}`)).toBe('409 ERR_STILL_IN_USE');
});

it('chases a charge only while it is unpaid, and starts a flow days after a sale', async () => {
  await givenPaymentAccount(product, admin);
  const flow = await givenFlow(admin, inLine([says('Como foi a compra?')]));
  const chase = await rule({ type: 'chargeUnpaid', afterSeconds: 7200 }, [sends('Falta o Pix')]);
  await rule(on('deal.won', 2 * 86_400), [{ action: 'flow.start', input: { flowId: flow.id } }]);
  const [payer, debtor] = [await shop.attending(), await shop.attending()];
  const charge = await agent.post('/charges', { ticketId: payer.ticket.id, value: 10 });
  await agent.post('/charges', { ticketId: debtor.ticket.id, value: 10 });
  await product.payments.pay(charge.code);
  await after(MINUTE);
  await until(async () => (await agent.get(`/charges/${charge.id}`)).status === 'paid');
  await agent.put(`/tickets/${payer.ticket.id}`, { status: 'closed' });

  await after(3 * HOUR);
  expect((await logOf(chase)).toSorted()).toEqual(['fired', 'paid']);
  expect(debtor.customer.inbox().at(-1)).toBe('Falta o Pix');
  await after(2 * DAY);
  expect(payer.customer.inbox()).toContain('Como foi a compra?');
  expect(await admin.outcome('DELETE', `/flows/${flow.id}`)).toBe('409 ERR_STILL_IN_USE');
});

it('stops rules that trigger each other, and one that answers another bot', async () => {
  const [there, back] = [
    await rule(on('deal.moved'), [moves(stages[0])], { filter: where('deal.stage', 'is', stages[1].id) }),
    await rule(on('deal.moved'), [moves(stages[1])], { filter: where('deal.stage', 'is', stages[0].id) }),
  ];
  const { customer, ticket } = await shop.attending();
  await admin.put(`/deals/${(await dealOf(ticket)).id}`, { stageId: stages[1].id });
  const entries = [...(await logOf(there)), ...(await logOf(back))].filter((entry) => entry !== 'unmet');
  expect(entries.toSorted()).toEqual(['chain', ...Array.from({ length: 10 }, () => 'fired')]);

  const echo = await rule(on('message.received'), [sends('Recebemos')]);
  for (let round = 0; round < 2; round++) await customer.write('Resposta automática').then(settled);
  expect([customer.inbox(), await logOf(echo)]).toEqual([['Recebemos'], ['fired', 'repeated']]);
  // A slower one.
  for (let round = 0; round < 10; round++)
    await after(10 * MINUTE).then(() => customer.write('Resposta automática'));
  expect((await logOf(echo)).at(-1)).toBe('tooOften');
  expect(customer.inbox()).toHaveLength(10);
});

it('undoes a rule that fails, tells the admins, and costs neither the message nor the other rules', async () => {
  const leaver = await shop.user();
  const broken = await rule(on('message.received'), [
    sends('Um momento'),
    { action: 'ticket.assign', input: { userId: leaver.id } },
  ]);
  await rule(on('message.received'), [sends('Olá')]);
  await admin.put(`/users/${leaver.id}`, { active: false });
  const customer = shop.customer();
  const ticket = await customer.write('Oi');
  await settled();
  expect(await shop.textsIn(ticket)).toEqual(['Oi', 'Olá']);
  expect((await admin.get(`/rules/${broken.id}/log`)).entries).toMatchObject([
    { outcome: 'failed', failure: { code: 'ERR_ASSIGNEE_DISABLED' } },
  ]);
  expect(await admin.get('/alerts')).toContainEqual(expect.objectContaining({ kind: 'ruleFailing' }));
});

it("keeps to the day when no hours are set, and to the number's pace and cap", async () => {
  const own = await givenAutomatedShop(product);
  await own.configure({ sendFrom: '', messageInterval: 600, dailyCap: 2 });
  await own.rule(on('deal.created'), [sends('Proposta')]);
  const people = [await own.attending(), await own.attending(), await own.attending()];
  const reached = () => people.filter(({ customer }) => customer.inbox().length > 0).length;
  await own.afterHour(22);
  for (const { ticket } of people) await own.admin.post('/deals', { contactId: ticket.contactId });
  const counts = [];
  for (const wait of [9 * HOUR, HOUR + MINUTE, 5 * MINUTE, 20 * MINUTE, 2 * HOUR, DAY]) {
    await own.after(wait);
    counts.push(reached());
  }
  expect(counts).toEqual([0, 1, 1, 2, 2, 3]);
});
