import { permissionsOf, rolePermissions } from '@balcao/contracts';
import { expect, it } from 'vitest';
import { randomFrom } from '../rig/random.ts';
import { givenCompany, givenShop, PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenHolder, givenStore, randomPermissions } from '../support/roles.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, sales } = shop;
const queueIds = [sales.id];
const BEYOND = '403 ERR_BEYOND_OWN_RIGHTS';

it('names every permission that a role can hold, once', async () => {
  const listed = await admin.get('/permissions');
  expect(listed.map(({ key }) => key).toSorted()).toEqual(rolePermissions.toSorted());
  expect(listed.filter(({ key, name, area }) => !/^\w+\.\w+$/.test(key) || !name || !area)).toEqual([]);
  for (const key of ['platform.manage', 'security.manage', 'nothing.much'])
    expect(await admin.outcome('POST', '/roles', { name: 'Dono', permissions: [key] })).toBe(
      '400 ERR_VALIDATION',
    );
});

it('lets a user do what their role holds and no more, and follows a change of it at once', async () => {
  const reader = await givenHolder(shop, ['tickets.read', 'contacts.export'], { queueIds });
  const live = await reader.listen();
  const customer = shop.customer();
  const { id } = await customer.write('Oi');
  const outcomes = async () =>
    [
      await reader.outcome('GET', `/messages/${id}`),
      await reader.outcome('GET', '/contacts/export'),
      await reader.outcome('POST', `/messages/${id}`, { body: 'Olá' }),
      await reader.outcome('PUT', `/tickets/${id}`, { status: 'open' }),
      await reader.outcome('PUT', `/tickets/${id}`, { status: 'closed' }),
    ].map((outcome) => outcome.slice(0, 3));
  expect(await outcomes()).toEqual(['200', '200', '403', '403', '403']);
  expect(live.of('appMessage')).toHaveLength(1);
  expect(live.of('contact')).toEqual([]);

  await admin.put(`/roles/${reader.roleId}`, { permissions: ['tickets.read', 'messages.send'] });
  expect(await outcomes()).toEqual(['200', '403', '200', '200', '403']);
  await expect.poll(customer.inbox).toEqual(['Olá']);

  // With no sight of tickets, they lose the one that they hold, and are given no other.
  await admin.put(`/roles/${reader.roleId}`, { permissions: [] });
  await expect
    .poll(() => admin.get(`/tickets/${id}`))
    .toMatchObject({ status: 'pending', queueId: sales.id });
  expect(await admin.outcome('PUT', `/tickets/${id}`, { userId: reader.id })).toBe(
    '409 ERR_ASSIGNEE_SEES_NO_TICKETS',
  );
  await customer.write('Segredo');
  await admin.put('/settings/returnWindow', { value: '120' });
  await expect.poll(() => live.of('settings')).not.toEqual([]);
  expect(JSON.stringify(live.heard)).not.toContain('Segredo');
});

it('keeps a role through a save that does not mention it, and a role that somebody has', async () => {
  const { id, roleId } = await givenHolder(shop, ['tickets.read'], { profile: 'admin' });
  const save = (changes) => admin.put(`/users/${id}`, changes);
  expect(await save({ name: 'Lia', profile: 'user' })).toMatchObject({
    profile: 'user',
    roleId,
    role: { id: roleId },
  });
  expect((await admin.attempt('DELETE', `/roles/${roleId}`)).body.message).toContain('Lia');
  expect(await save({ profile: 'supervisor', roleId })).toMatchObject({
    profile: 'supervisor',
    roleId: null,
  });
  expect(await admin.outcome('DELETE', `/roles/${roleId}`)).toBe('200');
});

it('keeps one admin who has the whole company', async () => {
  const company = await givenCompany(product);
  const { id: roleId } = await company.admin.post('/roles', { name: 'Tudo', permissions: rolePermissions });
  for (const changes of [{ roleId }, { storeIds: [(await givenStore(company)).id] }])
    expect(await company.admin.outcome('PUT', `/users/${company.admin.id}`, changes)).toMatch(
      /ERR_LAST_ADMIN/,
    );
});

it.each([1, 2])('never grants more than its maker has (seed %i)', async (seed) => {
  const random = randomFrom(seed);
  const held = [...new Set(['roles.manage', 'users.manage', ...randomPermissions(random, 0.8)])];
  const maker = await givenHolder(shop, held);
  const own = await maker.post('/roles', { name: `Própria ${seed}`, permissions: [] });

  for (let round = 0; round < 6; round++) {
    const permissions = randomPermissions(random, 0.15);
    const expected = permissions.every((key) => held.includes(key)) ? '200' : BEYOND;
    const name = `Perfil ${seed} ${round}`;
    const given = await givenHolder(shop, permissions);
    const newcomer = {
      name,
      email: `novo${seed}.${round}@example.test`,
      password: PASSWORD,
      roleId: given.roleId,
    };
    const ways = [
      ['POST', '/roles', { name, permissions }],
      ['PUT', `/roles/${own.id}`, { permissions }],
      ['PUT', `/roles/${maker.roleId}`, { permissions: [...held, ...permissions] }],
      ['PUT', `/roles/${given.roleId}`, { name: `${name} b` }],
      ['POST', '/users', newcomer],
      ['POST', '/invitations', { roleId: given.roleId }],
      ['PUT', `/users/${given.id}`, { password: 'Tomada123' }],
      ['DELETE', `/users/${given.id}/two-step`],
      ['DELETE', `/users/${given.id}`],
    ];
    for (const way of ways) expect(await maker.outcome(...way), `at ${JSON.stringify(way)}`).toBe(expected);
  }
  expect(await maker.outcome('PUT', `/users/${maker.id}`, { profile: 'admin' })).toBe(BEYOND);
  expect(await maker.outcome('PUT', `/users/${admin.id}`, { email: 'meu@example.test' })).toBe(BEYOND);
  expect((await maker.get('/auth/me')).permissions.toSorted()).toEqual(
    [...held, 'account.use', 'directory.read'].toSorted(),
  );
});

it('gives no queue that its giver does not see, and shows no invitation that they could not have made', async () => {
  const board = await shop.queue();
  const agentLike = permissionsOf({ profile: 'user' }).filter((key) => rolePermissions.includes(key));
  const lead = await givenHolder(shop, [...agentLike, 'users.manage'], { queueIds });
  for (const changes of [{ queueIds: [sales.id, board.id] }, { allTicket: 'enabled' }])
    expect(await lead.outcome('PUT', `/users/${lead.id}`, changes)).toBe(BEYOND);
  const [{ id }] = await admin.post('/invitations', { profile: 'admin' });
  const [own] = await lead.post('/invitations', { queueIds });
  const listed = (await lead.get('/invitations')).map((each) => each.id);
  expect([listed.includes(own.id), listed.includes(id)]).toEqual([true, false]);
  expect(await lead.outcome('POST', `/invitations/${id}/renew`)).toBe(BEYOND);
});
