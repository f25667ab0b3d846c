import { DAY, HOUR, MINUTE, query, sql, transaction } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { PERSON_COMING, talker } from '../support/bots.ts';
import { asks, does, givenFlow, inLine, says } from '../support/flows.ts';
import { until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenAutomatedShop, on, sends, where } from '../support/rules.ts';
import { givenPaymentAccount } from '../support/sales.ts';

const product = await startProduct();
const shop = await givenAutomatedShop(product);
const { admin, agent, after, logOf, rule, settled } = shop;
const { stages } = await admin.post('/pipelines', { name: 'Motos', stages: [{ name: 'Novo' }] });
afterEach(() => query(sql`WITH gone AS (DELETE FROM rules) DELETE FROM flows`));

const starts = ({ id }) => ({ action: 'flow.start', input: { flowId: id } });
const statusOf = async (person) => (await person.ticket()).status;

it('asks once after a ticket is resolved, and resolves again only over a plain answer', async () => {
  const choice = { type: 'choice', text: 'Como foi?', choices: [{ id: 'next', title: 'Boa' }] };
  const survey = await givenFlow(admin, inLine([choice, does('ticket.resolve')]));
  const people = ['Ana', 'Bia', 'Cid', 'Leo'].map((name) => talker(product, shop, name));
  const tickets = await Promise.all(people.map((person) => person.write('Oi')));
  const asking = await rule(on('ticket.closed'), [starts(survey)]);
  for (const { id } of tickets) await admin.put(`/tickets/${id}`, { status: 'closed' });
  await settled();

  const [happy, wronged, angry] = people;
  await Promise.all([
    happy.says('foi boa'),
    wronged.says('boa, mas veio quebrada'),
    angry.says('pare de me mandar mensagens, quero meu dinheiro'),
  ]);
  await wronged.says('1');
  await after(DAY);
  expect(await Promise.all(people.map(statusOf))).toEqual(['closed', 'pending', 'pending', 'closed']);
  expect(await logOf(asking)).toEqual(Array(4).fill('fired'));
});

it('starts no flow over itself, over an agent, or for somebody who has asked for a person', async () => {
  const flow = await givenFlow(
    admin,
    inLine([asks('E-mail?', 'email', 'email'), asks('Idade?', 'number', '$idade')]),
  );
  const { customer, ticket } = await shop.attending();
  await shop.delivered(ticket, 'Pois não');
  await rule(on('message.received'), [starts(flow)]);
  await customer.write('Tem a azul?');
  const caio = talker(product, shop);
  for (const text of ['Oi', 'caio@example.test', 'atendente', 'alô']) await caio.says(text).then(settled);
  expect(caio.inbox()).toEqual(['E-mail?', 'Idade?', expect.stringContaining('Uma pessoa')]);
  expect([customer.inbox(), await admin.get('/alerts')]).toEqual([['Pois não'], []]);
});

it('takes "pare" after a follow-up as an opt-out, and a second request to stop as the end of a flow', async () => {
  const caio = talker(product, shop);
  const { id, contactId } = await caio.write('Oi');
  await shop.delivered(await agent.put(`/tickets/${id}`, { status: 'open', userId: agent.id }), 'Custa 350');
  await rule({ type: 'customerSilent', afterSeconds: 60 }, [sends('E aí?')], { includesPast: true });
  await after(2 * MINUTE);
  expect(await caio.says('pare')).toEqual(['Custa 350', 'E aí?']);
  expect((await admin.get('/opt-outs')).records).toContainEqual(
    expect.objectContaining({ number: caio.number }),
  );

  const flow = await givenFlow(
    admin,
    inLine(
      [asks('Seu nome?', 'text', 'name', { skipsIfKnown: false }), says('Obrigado')],
      [{ kind: 'agent' }],
    ),
  );
  await agent.post(`/flows/${flow.id}/start`, { ticketId: id });
  expect(await caio.says('SAIR')).toEqual(['Seu nome?']);
  expect(await admin.get(`/contacts/${contactId}`)).toMatchObject({ name: 'Caio Brandão' });
});

it("waits for a flow's Pix, and wins no other deal than the one that was paid", async () => {
  await givenFlow(
    admin,
    inLine(
      [does('charge.send', { value: 350 }), says('Pague o código acima')],
      [{ kind: 'keyword', words: ['comprar'] }],
    ),
  );
  expect(await talker(product, shop).says('comprar')).toEqual([PERSON_COMING]);

  await givenPaymentAccount(product, admin);
  await admin.post('/contact-fields', { key: 'ultima', label: 'Última compra', type: 'text' });
  const actions = [
    { action: 'deal.update', input: { status: 'won' } },
    { action: 'contact.setField', input: { key: 'ultima', value: 'Paga por {{firstName}}' } },
  ];
  const winning = await rule(on('charge.paid'), actions);
  const bia = talker(product, shop, 'Bia');
  const { contactId } = await bia.write('comprar');
  await expect
    .poll(bia.inbox)
    .toEqual([expect.stringContaining('350'), expect.stringMatching(/^000201/), 'Pague o código acima']);
  const other = await admin.post('/deals', { contactId, stageId: stages[0].id, title: 'Outra' });
  await product.payments.pay(bia.inbox()[1]);
  await expect.poll(() => logOf(winning)).toEqual(['fired']);
  expect((await admin.get(`/deals/${other.id}`)).status).toBe('open');
  expect((await admin.get(`/contacts/${contactId}`)).fields).toEqual({ ultima: 'Paga por Bia' });
});

it('starts the queue that a rule routes to, and takes no ticket from an agent who was quicker', async () => {
  const bills = await shop.queue({ greetingMessage: 'Financeiro, pois não?' });
  const routing = await rule(
    on('message.received'),
    [{ action: 'ticket.assign', input: { queueId: bills.id } }],
    {
      filter: where('message.text', 'contains', 'boleto'),
    },
  );
  const caio = talker(product, shop);
  await caio.says('Oi');
  await caio.write('meu boleto');
  await expect.poll(caio.inbox).toEqual(['Financeiro, pois não?']);

  const bia = talker(product, shop, 'Bia');
  await bia.says('Oi');
  const { id } = await bia.ticket();
  await transaction(async () => {
    // The rule cannot store its run, and so cannot act, until the agent has the ticket.
    await query(sql`SELECT FROM rules WHERE id = ${routing.id} FOR UPDATE`);
    await bia.write('meu boleto');
    await agent.put(`/tickets/${id}`, { status: 'open', userId: agent.id });
  });
  expect(await logOf(routing)).toContain('ticketChanged');
  expect(await bia.ticket()).toMatchObject({ userId: agent.id, queueId: shop.sales.id });
});

it('cancels a Pix that is no longer wanted, and sends in the morning what missed sending hours', async () => {
  await givenPaymentAccount(product, admin);
  await shop.configure({ sendFrom: '08:00', sendUntil: '20:00' });
  await shop.afterHour(17);
  const tag = await admin.post('/tags', { name: 'Cobrado', color: '#112233' });
  const charging = await rule({ type: 'customerSilent', afterSeconds: 3600 }, [
    { action: 'ticket.tag', input: { tagId: tag.id } },
    sends('Segue o Pix'),
    { action: 'charge.send', input: { value: 90 } },
  ]);
  const [answering, silent] = [await shop.attending(), await shop.attending()];
  for (const { ticket } of [answering, silent]) await shop.delivered(ticket, 'São 90');
  // The rule's messages wait behind one that WhatsApp does not acknowledge, and then the link is cut.
  await shop.blockOutbox([answering, silent], 'Em azul');
  await shop.advance(HOUR + MINUTE);
  for (const { ticket } of [answering, silent])
    await until(async () => (await shop.textsIn(ticket)).length === 6);
  await shop.setOffline(true);
  await query(sql`DELETE FROM ticket_tags WHERE tag_id = ${tag.id}`);
  await answering.customer.send('Já paguei');
  await shop.advance(4 * HOUR);
  await shop.setOffline(false);
  await settled();
  expect(silent.customer.inbox()).toEqual(['São 90', 'Em azul']);

  await shop.afterHour(8);
  await expect
    .poll(silent.customer.inbox)
    .toEqual([
      'São 90',
      'Em azul',
      'Segue o Pix',
      expect.stringContaining('90'),
      expect.stringMatching(/^000201/),
    ]);
  expect(answering.customer.inbox()).toEqual(['São 90', 'Em azul']);
  const chargesOf = async ({ ticket }) =>
    (await query(sql`SELECT status FROM customer_charges WHERE ticket_id = ${ticket.id} ORDER BY id`)).map(
      ({ status }) => status,
    );
  expect([await chargesOf(answering), await chargesOf(silent)]).toEqual([
    ['cancelled'],
    ['cancelled', 'pending'],
  ]);
  expect((await logOf(charging)).toSorted()).toEqual(['answered', 'fired']);
  expect((await admin.get(`/tickets/${silent.ticket.id}`)).tags).toEqual([]);
});
