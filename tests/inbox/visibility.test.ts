import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent, sales } = shop;
const other = await shop.queue();
const queueIds = [sales.id];
const colleague = await shop.user({ queueIds });
const viewers = {
  agent,
  allTicket: await shop.user({ queueIds, allTicket: 'enabled' }),
  supervisor: await shop.user({ queueIds, profile: 'supervisor' }),
  admin,
};

/** Where each ticket stands, and who sees it besides the admin. */
const places = [
  ['pending in own queue', { queueId: sales.id }, 'agent allTicket supervisor'],
  ['pending in another queue', { queueId: other.id }, ''],
  ['pending with no queue', { queueId: null }, 'allTicket supervisor'],
  ["a colleague's, in own queue", { userId: colleague.id }, 'supervisor'],
  ["a colleague's, with no queue", { userId: colleague.id, queueId: null }, 'supervisor'],
  ["a colleague's, in another queue", { userId: colleague.id, queueId: other.id }, ''],
  ["the agent's, in another queue", { userId: agent.id, queueId: other.id }, 'agent'],
  ['closed in own queue', { userId: colleague.id }, 'agent allTicket supervisor'],
  ['closed in another queue', { queueId: other.id }, ''],
];

it.each(places)(
  'shows a ticket that is %s to the same people in lists, history and sockets',
  async (place, move, seenBy) => {
    const customer = shop.customer();
    const { id, uuid } = await customer.write('Oi');
    await admin.put(`/tickets/${id}`, move);
    if (place.startsWith('closed')) await admin.put(`/tickets/${id}`, { status: 'closed' });
    const sockets = await Promise.all(Object.values(viewers).map((viewer) => viewer.listen()));
    await shop.system.post('/messages/send', { number: customer.number, body: place });
    await admin.put('/settings/returnWindow', { value: '120' });

    for (const [index, [role, viewer]] of Object.entries(viewers).entries()) {
      const live = sockets[index];
      await expect.poll(() => live.of('settings')).toHaveLength(1);
      const sees = role === 'admin' || seenBy.split(' ').includes(role);
      const outcome = sees ? '200' : '403 ERR_NO_PERMISSION';
      expect({
        role,
        list: (await viewer.get('/tickets?showAll=true')).tickets.some((ticket) => ticket.id === id),
        socket: live.of('appMessage').some(({ message }) => message.body === place),
        show: await viewer.outcome('GET', `/tickets/u/${uuid}`),
        history: await viewer.outcome('GET', `/messages/${id}`),
        change: await viewer.outcome('PUT', `/tickets/${id}`, {}),
      }).toEqual({ role, list: sees, socket: sees, show: outcome, history: outcome, change: outcome });
    }
  },
);

it('counts, filters and pages what the viewer sees', async () => {
  expect(await admin.get('/tickets/counts?showAll=true')).toEqual({
    pending: 3,
    open: 4,
    closed: 2,
    snoozed: 0,
  });
  expect(await admin.get('/tickets/counts')).toEqual({ pending: 3, open: 0, closed: 2, snoozed: 0 });
  expect(await agent.get('/tickets/counts?showAll=true')).toEqual({
    pending: 1,
    open: 1,
    closed: 1,
    snoozed: 0,
  });
  expect(await admin.get(`/tickets?status=pending&queueIds=[${other.id}]&searchParam=`)).toMatchObject({
    count: 2,
  });

  expect(await agent.get(`/tickets?status=open&queueIds=[${sales.id}]`)).toMatchObject({
    tickets: [{ queueId: other.id }],
  });

  const all = (await admin.get('/tickets?showAll=true')).tickets;
  const first = await admin.get('/tickets?showAll=true&pageSize=5');
  const second = await admin.get(`/tickets?showAll=true&pageSize=5&cursor=${first.nextCursor}`);
  expect([...first.tickets, ...second.tickets]).toEqual(all);
  expect([first.hasMore, second.hasMore]).toEqual([true, false]);
});

it('takes a ticket out of sight, saying who took it', async () => {
  const { id } = await shop.customer().write('Oi');
  const live = await colleague.listen();
  await agent.put(`/tickets/${id}`, { status: 'open' });
  // News of its arrival may still have been on its way.
  await expect
    .poll(() => live.of('ticket').filter(({ ticket }) => ticket?.status !== 'pending'))
    .toMatchObject([{ action: 'delete', ticketId: id, reason: 'moved', takenBy: 'Rui' }]);
});

it('follows a change of queues on an open socket, whatever the client asks to join', async () => {
  const newcomer = await shop.user();
  const live = await newcomer.listen();
  live.socket.emit('joinTickets', 'pending');
  const customer = shop.customer();
  const moveTo = async (ids) => {
    const gaps = live.of('gap').length;
    await admin.put(`/users/${newcomer.id}`, { queueIds: ids });
    await expect.poll(() => live.of('gap').length).toBeGreaterThan(gaps);
  };

  await customer.write('antes');
  await moveTo(queueIds);
  await customer.write('durante');
  await moveTo([]);
  await customer.write('depois');
  await moveTo(queueIds);
  expect(live.of('appMessage').map(({ message }) => message.body)).toEqual(['durante']);
});
