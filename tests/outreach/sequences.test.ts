import { DAY, HOUR, holdsAfterRestore, MINUTE, query } from '@balcao/core';
import { beforeEach, expect, it } from 'vitest';
import { until } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { givenAutomatedShop, on, sends } from '../support/rules.ts';
import { givenPaymentAccount } from '../support/sales.ts';

const product = await startProduct();
const shop = await givenAutomatedShop(product);
const { admin, agent, after, settled } = shop;

// Another company's test may have moved the clock.
beforeEach(() => after(0));

let serial = 0;
const steps = [
  { afterSeconds: 3600, text: 'Oi, {{firstName}}' },
  { afterSeconds: 86_400, text: 'Última chance' },
];
const givenSequence = (more = {}, owner = admin) =>
  owner.post('/sequences', { name: `Sequência ${++serial}`, isOn: true, steps, ...more });
const endingsOf = async ({ id }, owner = admin) =>
  (await owner.get(`/sequences/${id}/log`)).entries.map(({ ending }) => ending).reverse();

async function inSequence({ id }, place = shop) {
  const person = await place.attending();
  await place.agent.post(`/sequences/${id}/start`, { ticketId: person.ticket.id });
  return person;
}

const cancellable = ({ contactId }, ahead) =>
  agent.post('/schedules', {
    contactId,
    body: 'Lembrete',
    sendAt: new Date(+product.clock.now() + ahead).toISOString(),
    cancelsOnReply: true,
  });

// First, because the window opens by Meta's clock, which cannot be moved.
it("sends the text within Meta's window, the template outside it, and skips a step that has none", async () => {
  const official = await givenAutomatedShop(product, { isOfficial: true });
  await until(async () => (await official.agent.get(`/whatsapp/${official.line.id}/templates`)).length > 0);
  const template = { name: 'retomar_atendimento', values: { 1: '{{firstName}}' } };
  const late = { afterSeconds: 2 * 86_400, text: 'Texto' };
  const sequence = await givenSequence(
    { steps: [{ ...steps[0], template }, late, { ...late, template }] },
    official.admin,
  );
  const { ticket } = await inSequence(sequence, official);
  for (const wait of [2 * HOUR, 3 * DAY, 3 * DAY]) await official.after(wait);
  const sent = (await official.messagesIn(ticket)).filter(({ fromMe, ack }) => fromMe && ack > 0);
  expect(sent.map(({ body, details }) => details.template?.name ?? body)).toEqual([
    'Oi, Caio',
    template.name,
  ]);
  expect(await official.timelineOf(ticket, 'sequence')).toContain(`windowClosed ${sequence.name}`);
  const draft = { name: 'Errada', steps: [{ ...late, template: { name: 'inexistente' } }] };
  expect(await official.admin.outcome('POST', '/sequences', draft)).toBe('422 ERR_TEMPLATE_UNAVAILABLE');
});

it('sends each step once, with its file, however often it is started', async () => {
  const { body: file } = await admin.upload('/sequences/files', 'file', [
    { name: 'moto.png', bytes: picture() },
  ]);
  const sequence = await givenSequence({ steps: [{ ...steps[0], file }, steps[1]] });
  const { customer, ticket } = await inSequence(sequence);
  await after(HOUR + MINUTE);
  const listed = await agent.post(`/sequences/${sequence.id}/start`, { ticketId: ticket.id });
  expect(listed).toMatchObject([{ name: sequence.name, stepCount: 2, run: { stepsDone: 1 } }]);
  await after(DAY + MINUTE);
  await after(DAY);
  expect(customer.inbox()).toEqual(['Oi, Caio', 'Última chance']);
  expect((await shop.messagesIn(ticket)).map(({ mediaType }) => mediaType)).toEqual([
    'chat',
    'image',
    'chat',
  ]);
  expect(await endingsOf(sequence)).toEqual(['finished']);
});

it('stops on a reply, a sale, a payment, an opt-out or an agent, and says so in the timeline', async () => {
  await givenPaymentAccount(product, admin);
  const sequence = await givenSequence();
  const people = [];
  for (let count = 0; count < 5; count++) people.push(await inSequence(sequence));
  const [answering, buying, paying, leaving, stopped] = people;
  await answering.customer.write('Agora não');
  await admin.put(`/deals/${(await admin.post('/deals', { contactId: buying.ticket.contactId })).id}`, {
    status: 'won',
  });
  const charge = await agent.post('/charges', { ticketId: paying.ticket.id, value: 10 });
  await product.payments.pay(charge.code);
  await after(MINUTE);
  await until(async () => (await agent.get(`/charges/${charge.id}`)).status === 'paid');
  await admin.post('/opt-outs', { number: leaving.customer.number });
  await agent.post(`/sequences/${sequence.id}/stop`, { ticketId: stopped.ticket.id });

  await after(2 * HOUR);
  expect(await endingsOf(sequence)).toEqual(['answered', 'sold', 'paid', 'optedOut', 'stopped']);
  expect(people.flatMap(({ customer }) => customer.inbox())).not.toContain('Oi, Caio');
  expect(await shop.timelineOf(answering.ticket, 'sequence')).toEqual([
    `started ${sequence.name}`,
    `answered ${sequence.name}`,
  ]);
  expect(
    await agent.outcome('POST', `/sequences/${sequence.id}/start`, { ticketId: leaving.ticket.id }),
  ).toBe('409 ERR_SEQUENCE_OPTED_OUT');
});

it('cancels a schedule that is set to, as soon as the customer writes', async () => {
  const [answering, quiet] = [await shop.attending(), await shop.attending()];
  const [cancelled] = [await cancellable(answering.ticket, HOUR), await cancellable(quiet.ticket, HOUR)];
  await answering.customer.write('Já resolvi');
  await settled();
  expect(await agent.get(`/schedules/${cancelled.id}`)).toMatchObject({
    failure: 'ERR_SCHEDULE_CUSTOMER_WROTE',
  });
  await after(2 * HOUR);
  expect([answering.customer.inbox(), quiet.customer.inbox()]).toEqual([[], ['Lembrete']]);
});

it('takes back what waited in the outbox, if the customer wrote while the number was offline', async () => {
  const sequence = await givenSequence();
  const rule = await shop.rule({ type: 'customerSilent', afterSeconds: 3600 }, [sends('Ainda aí?')]);
  const people = [await inSequence(sequence), await inSequence(sequence)];
  for (const { ticket } of people) {
    await shop.delivered(ticket, 'Temos');
    await cancellable(ticket, HOUR);
  }
  // The link is cut with all three in the outbox, behind a message that WhatsApp does not acknowledge.
  await shop.blockOutbox(people, 'Em azul');
  await shop.advance(HOUR + MINUTE);
  for (const { ticket } of people) await until(async () => (await shop.textsIn(ticket)).length === 6);
  await shop.setOffline(true);
  await people[0].customer.send('Quero');
  await shop.setOffline(false);
  await settled();

  expect(people[0].customer.inbox()).toEqual(['Temos', 'Em azul']);
  expect((await shop.textsIn(people[0].ticket)).toSorted()).toEqual(['Em azul', 'Olá', 'Quero', 'Temos']);
  expect(people[1].customer.inbox().slice(2).toSorted()).toEqual(['Ainda aí?', 'Lembrete', 'Oi, Caio']);
  await admin.delete(`/rules/${rule.id}`);
  await admin.delete(`/sequences/${sequence.id}`);
});

it('holds rules and sequences after a restore, until an admin releases or discards them', async () => {
  const sequence = await givenSequence({ steps: [steps[0]] });
  const rule = await shop.rule(on('ticket.accepted', 3600), [sends('Tudo certo?')]);
  const { customer } = await inSequence(sequence);
  await settled();
  for (const hold of holdsAfterRestore()) await query(hold);
  await after(2 * HOUR);
  expect(customer.inbox()).toEqual([]);
  expect((await admin.get('/held-work')).groups).toMatchObject([
    { kind: 'sequences', items: [{ id: sequence.id, customers: 1 }] },
    { kind: 'rules', items: [{ id: rule.id, customers: 1 }] },
  ]);
  await admin.post('/held-work/discard', { kind: 'sequences' });
  await admin.post('/held-work/release', { kind: 'rules' });
  await settled();
  expect(customer.inbox()).toEqual(['Tudo certo?']);
});
