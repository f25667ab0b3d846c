import { expect, it } from 'vitest';
import { givenCompany, newNumber, PASSWORD, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenStore } from '../support/roles.ts';

const product = await startProduct();
const company = await givenCompany(product);
const { admin } = company;
const [north, south] = [await givenStore(company, 'Norte'), await givenStore(company, 'Sul')];
const sales = await company.queue({ name: 'Vendas' });
const board = await company.queue({ name: 'Diretoria' });
const workshops = {
  north: await company.queue({ storeId: north.id }),
  south: await company.queue({ storeId: south.id }),
};
const lineOf = (storeId) => company.connection({ queueIds: [sales.id], storeId });
const lines = { north: await lineOf(north.id), south: await lineOf(south.id), central: await lineOf(null) };

const everyQueue = [sales.id, workshops.north.id, workshops.south.id];
const agent = await company.user({ queueIds: everyQueue, storeIds: [north.id] });
const manager = await company.user({ profile: 'admin', queueIds: [sales.id], storeIds: [north.id] });
await company.user({ queueIds: [...everyQueue, board.id] });

async function arrive(line, changes?) {
  const from = newNumber();
  await product.whatsapp.send({ from, to: line.number, text: 'Oi' });
  const { id } = await until(
    async () => (await admin.get(`/tickets?showAll=true&searchParam=${from}`)).tickets[0],
  );
  return admin.put(`/tickets/${id}`, changes ?? {});
}

it("shows a store's tickets, in lists, counts, events and figures, and no other store's", async () => {
  // The line, the queue, and whether the agent and the manager see it.
  const places = [
    [lines.north, sales, true, true],
    [lines.south, sales, false, false],
    [lines.central, sales, true, true],
    [lines.central, workshops.north, true, true],
    [lines.north, workshops.south, false, false],
    [lines.north, board, false, true],
    [lines.central, board, false, false],
    [lines.north, { id: null }, false, true],
    [lines.central, { id: null }, false, false],
  ];
  const ids = [];
  for (const [line, queue] of places) ids.push((await arrive(line, { queueId: queue.id })).id);
  const sockets = [await agent.listen(), await manager.listen()];
  for (const ticketId of ids) await admin.post('/ticket-notes', { ticketId, note: 'Veja' });
  await admin.put('/settings/returnWindow', { value: '120' });

  for (const [index, viewer] of [agent, manager].entries()) {
    const expected = ids.filter((_, place) => places[place][2 + index]);
    const inOrder = (found) => found.toSorted((a, b) => a - b);
    const { tickets, count } = await viewer.get('/tickets?status=pending');
    expect([inOrder(tickets.map(({ id }) => id)), count]).toEqual([expected, expected.length]);
    expect((await viewer.get('/tickets/counts')).pending).toBe(expected.length);
    for (const id of ids)
      expect((await viewer.attempt('GET', `/messages/${id}`)).ok).toBe(expected.includes(id));
    await expect.poll(() => sockets[index].of('settings')).not.toEqual([]);
    expect(sockets[index].of('timeline').map(({ entry }) => entry.ticketId)).toEqual(expected);
  }
  expect((await manager.get('/dashboard?days=1')).counters).toMatchObject({
    supportStarted: 5,
    supportPending: 5,
  });
  expect((await manager.get(`/dashboard?days=1&storeId=${south.id}`)).counters.supportStarted).toBe(0);
  expect(await admin.get('/dashboard/breakdown?days=1&by=store')).toMatchObject([
    { name: 'Norte', supportStarted: 4 },
    { id: null, supportStarted: 3 },
    { name: 'Sul', supportStarted: 2 },
  ]);
  expect((await manager.get('/supervision')).queues.map(({ id }) => id)).not.toContain(workshops.south.id);
  for (const id of ids) await admin.put(`/tickets/${id}`, { status: 'closed' });
});

it("lets a store's admin manage its own, and nothing of the whole company", async () => {
  const queue = await manager.post('/queue', { name: 'Peças Norte', color: '#123456' });
  const hired = await manager.post('/users', {
    name: 'Nina',
    email: 'nina@example.test',
    password: PASSWORD,
    queueIds: [queue.id],
  });
  expect([queue.storeId, hired.storeIds]).toEqual([north.id, [north.id]]);
  expect(await manager.outcome('PUT', `/whatsapp/${lines.north.id}`, { name: 'Balcão Norte' })).toBe('200');

  const { contactId } = await arrive(lines.central, { status: 'closed' });
  const refused = [
    ['PUT', `/queue/${queue.id}`, { storeId: south.id }],
    ['PUT', `/queue/${sales.id}`, { name: 'Minha' }],
    ['POST', '/queue-options', { queueId: workshops.south.id, title: 'Oi' }],
    ['PUT', `/whatsapp/${lines.south.id}`, { storeId: north.id }],
    ['DELETE', `/whatsapp/${lines.central.id}`],
    ['DELETE', `/whatsappsession/${lines.central.id}`],
    ['POST', '/tickets', { contactId, queueId: sales.id, whatsappId: lines.south.id }],
    ['PUT', `/users/${manager.id}`, { storeIds: [] }],
    ['PUT', `/users/${hired.id}`, { queueIds: [board.id] }],
    ['PUT', `/users/${admin.id}`, { password: 'Tomada123' }],
    ...['/webhooks', '/contacts/export', '/audit', '/campaigns', '/sign-in-policy'].map((path) => [
      'GET',
      path,
    ]),
  ];
  for (const call of refused)
    expect(await manager.outcome(...call), `at ${JSON.stringify(call)}`).toMatch(/^403/);
  expect(await manager.get(`/whatsapp/${lines.south.id}`)).not.toHaveProperty('qrcode');
  expect(await manager.post('/tickets', { contactId, queueId: sales.id })).toMatchObject({
    whatsappId: lines.north.id,
  });
  expect(await admin.outcome('DELETE', `/stores/${north.id}`)).toBe('409 ERR_CATALOGUE_IN_USE');
});

it("assigns a store's customer only to its agents, and alerts of one whom none of them sees", async () => {
  const parts = await company.queue({ name: 'Peças', assignment: 'inTurn' });
  const only = await company.user({ queueIds: [parts.id], storeIds: [north.id] });
  await only.listen();
  const [theirs, ours] = [
    await arrive(lines.south, { queueId: parts.id }),
    await arrive(lines.north, { queueId: parts.id }),
  ];
  await expect.poll(() => admin.get(`/tickets/${ours.id}`)).toMatchObject({ userId: only.id });
  await expect
    .poll(() => admin.get('/alerts'))
    .toMatchObject([{ kind: 'unseenInQueue', subjectId: parts.id }]);
  expect(await admin.get(`/tickets/${theirs.id}`)).toMatchObject({ status: 'pending' });
});
