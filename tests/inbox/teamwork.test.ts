import { HOUR, MINUTE } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { givenShop, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent, sales } = shop;
const queueIds = [sales.id];
afterEach(product.clock.reset);

const noticesOf = async (user) => (await user.get('/notifications')).notifications;

it('tells a colleague who is named in a note, only while they see its ticket and it stands', async () => {
  const [lead, peer] = [
    await shop.user({ name: 'Márcia Souza', profile: 'supervisor', queueIds }),
    await shop.user({ name: 'Otto', queueIds }),
  ];
  const { ticket } = await shop.attending('Oi', 'Helena');
  const live = await lead.listen();
  expect(await agent.get(`/tickets/${ticket.id}/colleagues`)).toEqual(
    expect.arrayContaining([
      { id: lead.id, name: lead.name, seesTicket: true },
      { id: peer.id, name: 'Otto', seesTicket: false },
    ]),
  );
  const write = (note) => agent.post('/ticket-notes', { ticketId: ticket.id, note });
  const first = await write('@marcia, @Otto e @Rui: dou 5%?');
  const expected = {
    kind: 'mention',
    actorName: 'Rui',
    contactName: 'Helena',
    ticketUuid: ticket.uuid,
    text: first.note,
  };
  await expect.poll(() => live.of('notification')).toMatchObject([{ notification: expected }]);
  expect(await lead.get('/notifications')).toMatchObject({ unread: 1, notifications: [expected] });
  expect([await noticesOf(peer), await noticesOf(agent)]).toEqual([[], []]);

  await write('@Márcia Souza, e então?');
  const [{ id }] = await noticesOf(lead);
  expect(await peer.post('/notifications/read', { ids: [id] })).toMatchObject({ unread: 0 });
  expect(await lead.post('/notifications/read', { ids: [id] })).toMatchObject({ unread: 1 });
  await agent.delete(`/ticket-notes/${first.id}`);
  expect(await lead.get('/notifications')).toMatchObject({ unread: 0, notifications: [{ id }] });
  await admin.put(`/tickets/${ticket.id}`, { queueId: (await shop.queue()).id });
  expect(await noticesOf(lead)).toEqual([]);
});

describe('a task', () => {
  const inMinutes = (minutes) => new Date(product.clock.now().getTime() + minutes * MINUTE).toISOString();
  const titlesOf = async (user, more = '') =>
    (await user.get(`/tasks?${more}`)).tasks.map(({ title }) => title);

  it('reminds its owner once, at its latest time, unless it is done', async () => {
    const owner = await shop.user();
    const given = await agent.post('/tasks', { title: 'Ligar', userId: owner.id, dueAt: inMinutes(2) });
    const done = await owner.post('/tasks', { title: 'Feita', dueAt: inMinutes(2) });
    await owner.post('/tasks', { title: 'Sinal', dueAt: inMinutes(3) });
    await owner.put(`/tasks/${done.id}`, { isDone: true });
    await owner.put(`/tasks/${given.id}`, { dueAt: inMinutes(9) });
    expect([
      await titlesOf(owner),
      await titlesOf(owner, 'isDone=true'),
      await titlesOf(agent, 'whose=given'),
    ]).toEqual([['Sinal', 'Ligar'], ['Feita'], ['Ligar']]);

    const told = async () => (await noticesOf(owner)).map(({ kind, text }) => `${kind} ${text}`);
    product.clock.advance(4 * MINUTE);
    await expect.poll(told).toEqual(['taskDue Sinal', 'taskGiven Ligar']);
    product.clock.advance(6 * MINUTE);
    await expect.poll(told).toEqual(['taskDue Ligar', 'taskDue Sinal', 'taskGiven Ligar']);
  });

  it('is private without a contact, follows its contact, and outlasts its owner', async () => {
    const owner = await shop.user({ queueIds });
    const [kept, absorbed] = [await shop.customer().write('Oi'), await shop.customer().write('Oi')];
    const draft = { title: 'Dentista', clientId: 'a' };
    const [own, repeat] = await Promise.all([owner.post('/tasks', draft), owner.post('/tasks', draft)]);
    const shared = await owner.post('/tasks', { title: 'Retornar', contactId: absorbed.contactId });
    expect(repeat.id).toBe(own.id);
    expect(await admin.outcome('GET', `/tasks/${own.id}`)).toBe('404 ERR_NO_TASK_FOUND');
    expect(await agent.outcome('PUT', `/tasks/${shared.id}`, { isDone: true })).toBe('403 ERR_NO_PERMISSION');

    await admin.post(`/contacts/${kept.contactId}/merge`, { absorbedId: absorbed.contactId });
    expect(await titlesOf(agent, `contactId=${kept.contactId}`)).toEqual(['Retornar']);
    expect((await admin.get(`/users/${owner.id}/removal`)).map(({ effect }) => effect)).toEqual([
      'tasksDeleted',
      'tasksHandedOver',
    ]);
    await admin.delete(`/users/${owner.id}`);
    expect(await titlesOf(admin)).toEqual(['Retornar']);
    await admin.delete(`/contacts/${kept.contactId}/data`);
    expect(await titlesOf(admin)).toEqual([]);
  });
});

it('narrows lists and counts by a filter, within what one sees, and keeps it as a view', async () => {
  const own = await givenShop(product);
  const tag = await own.admin.post('/tags', { name: 'VIP' });
  const [ana, bia, caio] = [
    (await own.attending('Oi', 'Ana Prado')).ticket,
    await own.customer('Bia 100%').write('Oi'),
    await own.customer('Caio').write('Oi'),
  ];
  await own.agent.put(`/ticket-tags/${bia.id}/${tag.id}`);
  await own.agent.post(`/messages/${ana.id}`, { body: 'Olá' });
  await own.admin.put(`/tickets/${caio.id}`, { status: 'open', userId: own.admin.id });
  product.clock.advance(HOUR);
  const [boss, rui] = [await signIn(product, own.admin.email), await signIn(product, own.agent.email)];

  const is = (field, value, op = 'is') => ({ field, op, value });
  const query = (all) => `showAll=true&filter=${encodeURIComponent(JSON.stringify({ all }))}`;
  for (const [viewer, all, expected] of [
    [boss, [], [ana, bia, caio]],
    [boss, [is('user', 'me')], [caio]],
    [rui, [is('user', 'me')], [ana]],
    [rui, [is('user', boss.id)], []],
    [boss, [is('user', [rui.id], 'isNot')], [bia, caio]],
    [boss, [{ any: [is('tag', tag.id), is('contactName', 'prádo', 'contains')] }], [ana, bia]],
    [boss, [is('tag', [tag.id]), is('status', ['pending', 'closed'])], [bia]],
    [boss, [is('tag', undefined, 'isEmpty'), is('waitingMinutes', 59, 'atLeast')], [caio]],
    [
      boss,
      [
        is('contactName', '%', 'contains'),
        is('createdAt', 2, 'inLastDays'),
        is('store', undefined, 'isEmpty'),
      ],
      [bia],
    ],
    [boss, [is('createdAt', '2020-01-01', 'atMost')], []],
    [
      boss,
      [
        is('failed', false),
        is('bot', false),
        is('unread', true),
        is('target', 'missed', 'isNot'),
        is('user', undefined, 'isEmpty'),
      ],
      [bia],
    ],
  ]) {
    const { tickets, count } = await viewer.get(`/tickets?${query(all)}`);
    const { pending, open } = await viewer.get(`/tickets/counts?${query(all)}`);
    const found = tickets.map(({ id }) => id).toSorted((a, b) => a - b);
    expect([found, count, pending + open], `for ${JSON.stringify(all)}`).toEqual([
      expected.map(({ id }) => id),
      expected.length,
      expected.length,
    ]);
  }
  for (const wrong of [
    is('constructor', 1),
    is('user', '1; DROP'),
    is('unread', 'yes'),
    is('createdAt', '2027-02-30'),
    is('tag', 1, 'atLeast'),
  ])
    expect((await boss.attempt('GET', `/tickets?${query([wrong])}`)).body.fields.filter).toContain(
      wrong.field,
    );

  const view = { name: 'Meus', filter: { all: [is('user', 'me')] } };
  expect(await rui.outcome('POST', '/ticket-views', { ...view, isShared: true })).toBe(
    '403 ERR_NO_PERMISSION',
  );
  const [personal, shared] = [
    await rui.post('/ticket-views', view),
    await boss.post('/ticket-views', { ...view, name: 'Todos', isShared: true }),
  ];
  expect([await rui.get('/ticket-views'), await boss.get('/ticket-views')]).toEqual([
    [personal, shared],
    [shared],
  ]);
  expect(await rui.outcome('DELETE', `/ticket-views/${shared.id}`)).toBe('403 ERR_NO_PERMISSION');
});
