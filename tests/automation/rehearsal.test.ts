import { HOUR, identifier, query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { givenPhone, said } from '../support/history.ts';
import { startProduct } from '../support/product.ts';
import { givenAutomatedShop, on, sends, where } from '../support/rules.ts';

const product = await startProduct();

const TABLES = ['rules', 'rule_runs', 'rule_misses', 'sequence_runs', 'messages', 'tickets', 'audit_entries'];
const countRows = ({ companyId }) =>
  Promise.all(
    TABLES.map((table) =>
      query(sql`SELECT count(*) FROM ${identifier(table)} WHERE company_id = ${companyId}`),
    ),
  );

it('shows what the live rules and sequences did with the same events', async () => {
  const random = randomFrom(1);
  const shop = await givenAutomatedShop(product);
  const { admin, agent } = shop;
  await shop.configure({ sendFrom: '08:00', sendUntil: '12:30' });
  await shop.afterHour(7);
  const { stages } = await admin.post('/pipelines', {
    name: 'Motos',
    stages: [{ name: 'Novo' }, { name: 'Proposta' }],
  });
  const steps = [1, 2].map((step) => ({ afterSeconds: 3000, text: `Passo ${step}, {{name}}` }));
  const sequence = await admin.post('/sequences', { name: 'Oferta', isOn: true, steps });
  const priceAsked = { filter: where('message.text', 'contains', 'preço') };
  await shop.rule(
    on('message.received'),
    [{ action: 'sequence.start', input: { sequenceId: sequence.id } }],
    priceAsked,
  );
  const rules = [
    await shop.rule(on('message.received'), [sends('Tabela, {{name}}')], priceAsked),
    await shop.rule(on('message.received'), [sends('Na fila')], {
      filter: where('ticket.status', 'is', 'pending'),
    }),
    await shop.rule({ type: 'customerSilent', afterSeconds: 3000 }, [sends('Ainda aí?')]),
    await shop.rule({ type: 'agentSilent', afterSeconds: 6600 }, [sends('Já vamos')]),
    await shop.rule({ type: 'inStage', stageId: stages[0].id, afterSeconds: 6600 }, [sends('Decidiu?')]),
  ];

  const people = [];
  for (const name of ['Ana', 'Bia', 'Cid']) {
    const customer = shop.customer(name);
    const ticket = await customer.write('Qual o preço?');
    people.push({
      customer,
      ticket,
      deal: await admin.post('/deals', { contactId: ticket.contactId, stageId: stages[0].id }),
    });
  }
  await shop.settled();
  const reply = async ({ ticket }) => {
    await agent.put(`/tickets/${ticket.id}`, { status: 'open', userId: agent.id });
    await agent.post(`/messages/${ticket.id}`, { body: 'Temos' });
  };
  const moves = [
    reply,
    reply,
    ({ customer }) => customer.write(random.pick(['E o preço?', 'Certo'])),
    ({ deal }) => admin.put(`/deals/${deal.id}`, { stageId: random.pick(stages).id }),
    () => {},
  ];
  // Each wait ends between two rounds, in the same hour as the next, so that nothing happens between it and the jump.
  for (let round = 0; round < 7; round++) {
    for (const person of people) await random.pick(moves)(person);
    await shop.after(HOUR);
  }

  const before = await countRows(shop);
  const rehearsed = [await admin.post('/sequences/rehearsal', sequence)];
  for (const rule of rules) rehearsed.push(await admin.post('/rules/rehearsal', rule));
  expect(await countRows(shop)).toEqual(before);
  expect(rehearsed.filter(({ count }) => count > 0).length).toBeGreaterThan(4);
  const entries = rehearsed.flatMap((rehearsal) => rehearsal.entries);
  for (const { customer } of people) {
    const expected = entries
      .filter(({ contact }) => contact.name === customer.name)
      .flatMap(({ texts }) => texts);
    expect(
      customer
        .inbox()
        .filter((text) => text !== 'Temos')
        .toSorted(),
    ).toEqual(expected.toSorted());
  }
});

it("wakes no rule with a phone's history", async () => {
  const { admin, pair, threadOf } = await givenPhone(product, [
    { with: '5511977770001', messages: [said('Oi', 1)] },
  ]);
  const draft = { name: 'Saudação', isOn: true, trigger: on('message.received'), actions: [sends('Olá')] };
  const rule = await admin.post('/rules', draft);
  await pair();
  expect(await threadOf('5511977770001')).toEqual([['Oi']]);
  expect((await admin.get(`/rules/${rule.id}/log`)).entries).toEqual([]);
  expect((await admin.post('/rules/rehearsal', rule)).count).toBe(0);
});
