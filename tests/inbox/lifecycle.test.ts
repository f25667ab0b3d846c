import { MINUTE, query, sql } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product, { greetingMessage: 'Olá, {{firstName}}!' });
const { admin, agent, sales } = shop;
const colleague = await shop.user({ name: 'Denise', queueIds: [sales.id] });

afterEach(product.clock.reset);

const change = (who, { id }, changes) => who.put(`/tickets/${id}`, changes);
const jobsDone = () =>
  until(async () => (await query(sql`SELECT FROM jobs WHERE company_id IS NOT NULL`)).length === 0);

it('is accepted, returned, resolved and reopened, and records each turn once', async () => {
  const ticket = await shop.customer().write('Oi');
  const accept = { status: 'open', userId: agent.id };
  expect(await change(agent, ticket, accept)).toMatchObject({ status: 'open', user: { name: 'Rui' } });
  await change(agent, ticket, accept);
  expect(await change(agent, ticket, { status: 'pending', userId: null })).toMatchObject({
    status: 'pending',
    user: null,
    queueId: sales.id,
  });
  await change(agent, ticket, accept);
  expect(await change(agent, ticket, { status: 'closed', userId: agent.id })).toMatchObject({
    status: 'closed',
    userId: agent.id,
  });
  expect(await change(colleague, ticket, { status: 'open' })).toMatchObject({
    status: 'open',
    userId: colleague.id,
  });

  const events = await query(sql`SELECT kind FROM ticket_events WHERE ticket_id = ${ticket.id} ORDER BY id`);
  expect(events.map(({ kind }) => kind)).toEqual([
    'queued',
    'accepted',
    'returned',
    'accepted',
    'closed',
    'reopened',
  ]);
});

it('goes to one of two agents who accept at once, and the other is told who', async () => {
  const ticket = await shop.customer().write('Oi');
  const accepts = [agent, colleague].map((who) =>
    who.attempt('PUT', `/tickets/${ticket.id}`, { status: 'open', userId: who.id }),
  );
  const [won, lost] = (await Promise.all(accepts)).toSorted((a, b) => a.status - b.status);

  expect([won.status, lost.status]).toEqual([200, 409]);
  expect(lost.body).toMatchObject({
    error: 'ERR_OTHER_OPEN_TICKET',
    userId: won.body.userId,
    user: { name: won.body.user.name },
    queue: { name: 'Vendas' },
    ticketUuid: ticket.uuid,
  });
});

it('is marked read by its own agent alone, and never by fetching', async () => {
  const { ticket } = await shop.attending();
  await agent.get(`/messages/${ticket.id}`);
  expect(await admin.post(`/tickets/${ticket.id}/read`)).toMatchObject({ unreadMessages: 1 });
  expect(await agent.post(`/tickets/${ticket.id}/read`)).toMatchObject({
    unreadMessages: 0,
    updatedAt: ticket.updatedAt,
  });
});

it('is followed by a new ticket when the customer writes after it closed, and cannot then be reopened', async () => {
  const { customer, ticket } = await shop.attending('Antes');
  await change(agent, ticket, { status: 'closed' });
  const next = await customer.write('Depois');

  expect(next.protocol).not.toBe(ticket.protocol);
  expect(await agent.get(`/messages/${next.id}`)).toMatchObject({
    messages: [{ body: 'Depois' }],
    earlierTicketId: ticket.id,
  });
  const { status, body } = await agent.attempt('PUT', `/tickets/${ticket.id}`, { status: 'open' });
  expect([status, body.ticketUuid]).toEqual([409, next.uuid]);
});

it('pages its history by cursor and by number, newest page first', async () => {
  const customer = shop.customer();
  const texts = Array.from({ length: 25 }, (_, n) => `m${n}`);
  for (const text of texts.slice(0, -1)) await customer.send(text);
  const { id } = await customer.write(texts.at(-1));
  const bodiesOf = ({ messages }) => messages.map(({ body }) => body);

  const newest = await agent.get(`/messages/${id}`);
  expect([bodiesOf(newest), newest.hasMore, newest.count]).toEqual([texts.slice(5), true, 25]);
  expect(bodiesOf(await agent.get(`/messages/${id}?pageNumber=2`))).toEqual(texts.slice(0, 5));
  await customer.write('meanwhile');
  const older = await agent.get(`/messages/${id}?cursor=${newest.nextCursor}`);
  expect([bodiesOf(older), older.hasMore]).toEqual([texts.slice(0, 5), false]);
});

describe('the greeting', () => {
  it('answers a wrapped text on a connection with no queue, once', async () => {
    const other = await givenShop(product, { queueIds: [], greetingMessage: 'Olá, {{firstName}}!' });
    const otavio = other.customer('Otávio Leme', '5519933330107');
    const ticket = await otavio.write('Tem em estoque?', { wrapper: 'ephemeral' });
    await expect.poll(otavio.inbox).toEqual(['Olá, Otávio!']);
    await otavio.write('Da azul');
    await jobsDone();

    expect(ticket).toMatchObject({ status: 'pending', queueId: null });
    expect(await other.textsIn(ticket)).toEqual(['Tem em estoque?', 'Olá, Otávio!', 'Da azul']);
  });

  it('goes with a single queue only when set to, and not to a customer who returns within the window', async () => {
    const quiet = await shop.customer().write('Oi');
    await jobsDone();
    expect(await shop.textsIn(quiet)).toEqual(['Oi']);

    await admin.put('/settings/sendGreetingMessageOneQueues', { value: 'enabled' });
    await admin.put('/settings/returnWindow', { value: '5' });
    const workshop = await shop.queue();
    const ana = shop.customer('Ana');
    const visit = async (text) => {
      const ticket = await ana.write(text);
      await jobsDone();
      await change(admin, ticket, { queueId: workshop.id });
      await change(admin, ticket, { status: 'closed' });
      return [ticket.queueId, await shop.textsIn(ticket)];
    };
    expect(await visit('Primeira')).toEqual([sales.id, ['Primeira', 'Olá, Ana!']]);
    expect(await visit('Logo')).toEqual([workshop.id, ['Logo']]);
    product.clock.advance(6 * MINUTE);
    expect(await visit('Tarde')).toEqual([sales.id, ['Tarde', 'Olá, Ana!']]);
  });
});

it('is not stranded when its agent, queue or connection is deleted', async () => {
  const other = await givenShop(product);
  const { ticket } = await other.attending('Oi');
  await other.agent.post(`/messages/${ticket.id}`, { body: 'Bom dia' });
  const after = async (path) => {
    await other.admin.delete(path);
    return other.admin.get(`/tickets/${ticket.id}`);
  };

  expect(await after(`/users/${other.agent.id}`)).toMatchObject({ status: 'pending', user: null });
  expect(await after(`/queue/${other.sales.id}`)).toMatchObject({ status: 'pending', queue: null });
  expect(await after(`/whatsapp/${other.line.id}`)).toMatchObject({ status: 'closed', whatsapp: null });
  expect(await other.textsIn(ticket)).toEqual(['Oi', 'Bom dia']);

  const gone = (name) => ({ id: null, name });
  expect((await other.messagesIn(ticket))[1].user).toEqual(gone('Rui'));
  expect((await other.admin.get(`/tickets/${ticket.id}/timeline`))[1]).toMatchObject({
    kind: 'accepted',
    actor: gone('Rui'),
    user: gone('Rui'),
    queue: gone('Vendas'),
    whatsapp: gone(other.line.name),
  });
});

it('goes where an agent sees it, rather than wait with no queue', async () => {
  const other = await givenShop(product);
  await other.queue({ name: 'Deserta', orderQueue: 1 });
  const support = await other.queue({ name: 'Suporte', orderQueue: 2 });
  const bia = await other.user({ queueIds: [support.id] });
  const waiting = await other.customer().write('Oi');
  const { ticket: held } = await other.attending('Oi');
  await other.admin.put(`/tickets/${held.id}`, { queueId: null, userId: other.agent.id });

  await other.admin.delete(`/users/${other.agent.id}`);
  await other.admin.delete(`/queue/${other.sales.id}`);
  for (const { id } of [waiting, held])
    expect(await bia.get(`/tickets/${id}`)).toMatchObject({ status: 'pending', queueId: support.id });
});
