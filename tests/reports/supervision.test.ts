import { weekdays } from '@balcao/contracts';
import { HOUR, MINUTE, transaction, watchTargets } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { givenShop, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { clock } = product;
afterEach(clock.reset);

const look = () => transaction(() => watchTargets.run());
const expectSoon = (read) => expect.poll(() => look().then(read));
const told = async (user) =>
  (await user.get('/notifications')).notifications.map(({ kind, target }) => `${kind} ${target}`);

it("shows each agent's status and load, and each queue's backlog, as far as the viewer sees", async () => {
  const shop = await givenShop(product);
  const { admin, agent, sales } = shop;
  const [board, lead] = [
    await shop.queue({ name: 'Diretoria' }),
    await shop.user({ name: 'Lia', profile: 'supervisor', queueIds: [sales.id] }),
  ];
  const [answered, unanswered, waiting, elsewhere] = [
    await shop.attending(),
    await shop.attending(),
    await shop.customer().write('Oi'),
    await shop.attending(),
  ];
  await agent.post(`/messages/${answered.ticket.id}`, { body: 'Olá' });
  await admin.put(`/tickets/${elsewhere.ticket.id}`, { queueId: board.id, userId: agent.id });
  const live = await lead.listen();
  await lead.put('/availability', { isAway: true });
  await agent.listen();
  await expect.poll(() => live.of('online')).not.toEqual([]);

  await expect
    .poll(() => lead.get('/supervision'))
    .toMatchObject({
      agents: [
        { id: lead.id, status: 'away', openTickets: 0, oldestWaitSince: null },
        {
          id: agent.id,
          status: 'online',
          openTickets: 2,
          unanswered: 1,
          oldestWaitSince: unanswered.ticket.waitingSince,
        },
      ],
      queues: [{ id: sales.id, waiting: 1, oldestWaitSince: waiting.waitingSince }],
    });
  expect((await admin.get('/supervision')).queues).toMatchObject([
    { id: board.id, waiting: 0 },
    { id: sales.id, waiting: 1 },
  ]);
  expect(await admin.get(`/supervision?userId=${agent.id}`)).toMatchObject({
    agents: [{ openTickets: 3 }],
    queues: [{ id: sales.id }],
  });
});

it('warns the agent near a target, and at a breach tells the supervisor once and reassigns', async () => {
  const shop = await givenShop(product);
  const { admin, agent, sales } = shop;
  const queueIds = [sales.id];
  const [lead, peer, stranger] = [
    await shop.user({ profile: 'supervisor', queueIds }),
    await shop.user({ queueIds }),
    await shop.user({ profile: 'supervisor' }),
  ];
  await admin.put(`/queue/${sales.id}`, {
    replyTarget: 10,
    nextReplyTarget: 2,
    resolutionTarget: 13,
    reassignsWhenLate: true,
  });
  await peer.listen();
  const { ticket, customer } = await shop.attending();
  const read = () => admin.get(`/tickets/${ticket.id}`);
  await expectSoon(read).toMatchObject({ target: { kind: 'firstReply' } });

  clock.advance(8.5 * MINUTE);
  await expectSoon(() => told(agent)).toEqual(['targetNear firstReply']);
  expect(await told(lead)).toEqual([]);
  await agent.post(`/messages/${ticket.id}`, { body: 'Olá' });
  expect(await read()).toMatchObject({ target: { kind: 'resolution' } });

  await peer.listen();
  await customer.write('E aí?', { sentAt: clock.now().toISOString() });
  clock.advance(2.5 * MINUTE);
  await expectSoon(read).toMatchObject({ userId: peer.id, target: { kind: 'nextReply' } });
  expect((await lead.get('/supervision')).agents).toContainEqual(
    expect.objectContaining({ id: peer.id, late: 1 }),
  );
  const missed = encodeURIComponent(
    JSON.stringify({ all: [{ field: 'target', op: 'is', value: 'missed' }] }),
  );
  expect(await lead.get(`/tickets?showAll=true&filter=${missed}`)).toMatchObject({ count: 1 });

  await peer.listen();
  clock.advance(2.5 * MINUTE);
  await expectSoon(() => told(lead)).toEqual(['targetMissed resolution', 'targetMissed nextReply']);
  expect([(await read()).userId, await told(stranger)]).toEqual([peer.id, []]);
  expect((await admin.get('/dashboard?days=2')).counters.withinTarget).toBe(1);
});

it('counts only opening hours, in the warning and in the report', async () => {
  // A Friday, ten minutes before closing in São Paulo.
  clock.set('2030-03-01T20:50:00Z');
  const shop = await givenShop(product);
  const open = (weekdayEn, day) => ({
    weekdayEn,
    startTime: day < 5 ? '08:00' : '00:00',
    endTime: day < 5 ? '18:00' : '00:00',
  });
  await shop.admin.put(`/queue/${shop.sales.id}`, { replyTarget: 30, schedules: weekdays.map(open) });
  await shop.admin.put('/settings/scheduleType', { value: 'queue' });
  const { id } = await shop.customer().write('Oi', { sentAt: clock.now().toISOString() });
  const dueAt = async () => (await shop.admin.get(`/tickets/${id}`)).target?.dueAt;
  await expectSoon(dueAt).toMatch(/^2030-03-04T11:20/);
  await shop.admin.put('/settings/holidays', { value: '2030-03-04' });
  await expectSoon(dueAt).toMatch(/^2030-03-05T11:20/);

  clock.set('2030-03-05T11:15:00Z');
  await look();
  const admin = await signIn(product, shop.admin.email);
  await admin.put(`/tickets/${id}`, { status: 'open' });
  await admin.post(`/messages/${id}`, { body: 'Bom dia' });
  expect((await admin.get('/dashboard?days=7')).counters.withinTarget).toBe(1);
  expect(await told(admin)).toEqual([]);
});

it('raises no alarm for a backlog that was there before the target, or for a snooze', async () => {
  const shop = await givenShop(product);
  const [old, snoozed] = [await shop.customer().write('Oi'), await shop.customer().write('Oi')];
  await shop.admin.put(`/tickets/${snoozed.id}/snooze`, {});
  clock.advance(HOUR);
  const admin = await signIn(product, shop.admin.email);
  await admin.put(`/queue/${shop.sales.id}`, { replyTarget: 5 });
  await admin.delete(`/tickets/${snoozed.id}/snooze`);
  const isLate = async ({ id }) =>
    Date.parse((await admin.get(`/tickets/${id}`)).target?.dueAt) - clock.now().getTime();
  await expectSoon(() => isLate(snoozed)).toBeGreaterThan(4 * MINUTE);
  expect(await isLate(old)).toBeLessThan(0);
  expect(await told(admin)).toEqual([]);
});
