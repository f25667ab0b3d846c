import { rolePermissions } from '@balcao/contracts';
import { alertOfHeldKeys, Plan, query, sql } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { givenKey } from '../support/apiKeys.ts';
import { callerOf } from '../support/caller.ts';
import { givenCompany, givenShop, PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenHolder } from '../support/roles.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent } = shop;
const keyWith = (permissions, fields = {}) => givenKey(product, admin, permissions, fields);
const widest = await keyWith(rolePermissions);
const asKey = { id: null, name: 'ERP', apiKeyId: widest.id };

describe('a key', () => {
  it('is shown once, stored as a digest, and revoked at once', async () => {
    const key = await keyWith(['contacts.read']);
    expect(await key.outcome('GET', '/contacts')).toBe('200');
    const listed = (await admin.get('/api-keys')).find(({ id }) => id === key.id);
    expect(listed).toMatchObject({ ending: key.token?.slice(-4), lastUsedAt: expect.any(String) });
    const stored = await query(
      sql`SELECT k::text FROM api_keys k UNION ALL SELECT a::text FROM audit_entries a`,
    );
    expect(JSON.stringify([listed, stored])).not.toContain(key.token?.slice(7, -4));

    await admin.delete(`/api-keys/${key.id}`);
    expect(await key.outcome('GET', '/contacts')).toBe('401 ERR_INVALID_API_KEY');
  });

  it('is told how to be sent, when it is cut short or in the wrong place', async () => {
    const token = String(widest.token);
    for (const header of [
      ['Authorization', `Bearer ${token.slice(0, -1)}`],
      ['Authorization', token],
      ['X-API-Key', token],
    ] as [string, string][]) {
      const response = await fetch(`${product.url}/api/contacts`, { headers: [header] });
      expect(await response.json()).toMatchObject({ error: 'ERR_MALFORMED_API_KEY' });
    }
  });

  it('names the permission that it lacks, and the fields of bad input', async () => {
    const { status, body } = await (await keyWith(['tickets.read'])).attempt('GET', '/contacts');
    expect([status, body.message]).toEqual([403, expect.stringContaining('contacts.read')]);
    const refused = await admin.attempt('POST', '/api-keys', { permissions: ['platform.manage'] });
    expect([refused.status, Object.keys(refused.body.fields).toSorted()]).toEqual([
      400,
      ['name', 'permissions.0'],
    ]);
    expect(
      await admin.outcome('POST', '/api-keys', {
        name: 'Velha',
        permissions: [],
        expiresAt: '2001-01-01T00:00',
      }),
    ).toBe('400 ERR_EXPIRY_IN_THE_PAST');
  });

  it('is rotated with or without a grace, and expires', async () => {
    const key = await keyWith([], { expiresAt: '2099-01-01T00:00' });
    const rotate = async (body) =>
      callerOf(product.url, (await admin.post(`/api-keys/${key.id}/rotate`, body)).token);
    const outcomes = (...callers) => Promise.all(callers.map((caller) => caller.outcome('GET', '/queue')));
    const second = await rotate({ graceHours: 1 });
    expect(await outcomes(key, second)).toEqual(['200', '200']);
    const third = await rotate({});
    expect(await outcomes(key, second, third)).toEqual([
      '401 ERR_INVALID_API_KEY',
      '401 ERR_INVALID_API_KEY',
      '200',
    ]);
    await query(sql`UPDATE api_keys SET expires_at = created_at WHERE id = ${key.id}`);
    expect(await outcomes(third)).toEqual(['401 ERR_API_KEY_EXPIRED']);
  });

  it('changes nothing while it is read-only', async () => {
    const key = await keyWith(rolePermissions, { isReadOnly: true });
    expect(await key.outcome('GET', '/deals')).toBe('200');
    for (const [method, path] of [
      ['POST', '/deals'],
      ['DELETE', '/deals/1'],
      ['POST', '/messages/send'],
    ])
      expect(await key.outcome(method, path)).toBe('403 ERR_API_KEY_READ_ONLY');
  });

  it("leaves its maker's unread messages unread", async () => {
    const { ticket, customer } = await shop.attending();
    await admin.put(`/tickets/${ticket.id}`, { userId: admin.id });
    await customer.write('Alô');
    expect((await widest.post(`/tickets/${ticket.id}/read`)).unreadMessages).toBeGreaterThan(0);
  });

  it('tells its limit in every answer, and is refused past it', async () => {
    const key = await keyWith([], { callsPerMinute: 2 });
    const answers = [];
    for (const path of ['/queue', '/contacts', '/queue']) answers.push(await key.attempt('GET', path));
    expect(
      answers.map(({ status, headers }) => [
        status,
        headers['ratelimit-limit'],
        headers['ratelimit-remaining'],
      ]),
    ).toEqual([
      [200, '2', '1'],
      [403, '2', '0'],
      [429, '2', '0'],
    ]);
    expect(answers[2].headers['retry-after']).toBe(answers[2].headers['ratelimit-reset']);
    expect(await widest.outcome('GET', '/queue')).toBe('200');
  });

  it('is paused, with an alert, until an admin resumes it after a restore', async () => {
    const key = await keyWith([]);
    await query(sql`UPDATE api_keys SET is_held = true WHERE id = ${key.id}`);
    await alertOfHeldKeys.run();
    expect(await key.outcome('GET', '/queue')).toBe('401 ERR_API_KEY_HELD');
    expect(await admin.get('/alerts')).toContainEqual(expect.objectContaining({ kind: 'apiKeysHeld' }));
    await admin.put(`/api-keys/${key.id}`, { isHeld: false });
    expect(await key.outcome('GET', '/queue')).toBe('200');
  });

  it('stops when the plan loses the API', async () => {
    const other = await givenCompany(product, { plan: { name: 'Sem API' } });
    const key = await givenKey(product, other.admin, []);
    await Plan.update({ useExternalApi: false }, { where: { name: 'Sem API' } });
    expect(await key.outcome('GET', '/queue')).toBe('403 ERR_PLAN_LACKS_FEATURE');
  });
});

it('never has or sees more than its maker, and stops with them', async () => {
  const held = ['api.manage', 'tickets.read', 'contacts.read'];
  const maker = await givenHolder(shop, held, { queueIds: [shop.sales.id] });
  const beyond = '403 ERR_BEYOND_OWN_RIGHTS';
  expect(await maker.outcome('POST', '/api-keys', { name: 'Mais', permissions: ['contacts.export'] })).toBe(
    beyond,
  );
  expect(await maker.outcome('POST', `/api-keys/${widest.id}/rotate`)).toBe(beyond);

  const key = await givenKey(product, maker, held);
  const ofAdmin = `/api-keys/${(await keyWith(['contacts.read'], { isReadOnly: true })).id}`;
  const ofAnother = '403 ERR_API_KEY_OF_ANOTHER';
  for (const wider of [{ permissions: held }, { isReadOnly: false }])
    expect(await maker.outcome('PUT', ofAdmin, wider)).toBe(ofAnother);
  expect(await maker.outcome('PUT', ofAdmin, { permissions: [] })).toBe('200');
  expect(await admin.outcome('POST', `/api-keys/${key.id}/rotate`, { graceHours: 1 })).toBe(ofAnother);
  const { ticket } = await shop.attending();
  expect(await key.outcome('GET', `/tickets/${ticket.id}`)).toBe('403 ERR_NO_PERMISSION');
  expect(await (await keyWith(['tickets.read'])).outcome('GET', `/tickets/${ticket.id}`)).toBe('200');

  const { roleId } = await admin.get(`/users/${maker.id}`);
  await admin.put(`/roles/${roleId}`, { permissions: ['tickets.read'] });
  expect(await key.outcome('GET', '/contacts')).toBe('403 ERR_API_KEY_LACKS_PERMISSION');
  await admin.put(`/users/${maker.id}`, { active: false });
  expect(await key.outcome('GET', '/tickets')).toBe('401 ERR_API_KEY_MAKER_DISABLED');
  expect(await admin.get(`/users/${maker.id}/removal`)).toContainEqual({
    effect: 'apiKeysRevoked',
    count: 1,
    names: ['ERP'],
  });
  await admin.delete(`/users/${maker.id}`);
  expect(await key.outcome('GET', '/tickets')).toBe('401 ERR_INVALID_API_KEY');
});

it("gets no person's access, no other token and no say in where money goes", async () => {
  const line = `/whatsapp/${shop.line.id}`;
  for (const [method, path, body] of [
    ['GET', '/api-keys'],
    ['POST', '/api-keys', { name: 'Outra', permissions: [] }],
    ['PUT', `/users/${admin.id}`, { password: 'Outro1234', currentPassword: PASSWORD }],
    ['POST', '/invitations', { emails: ['intruso@example.test'] }],
    ['DELETE', '/auth/sessions'],
    ['DELETE', '/ticket-views/1'],
    ['PUT', '/payment-account', { provider: 'key' }],
    ['PUT', '/settings/asaas', { value: 'outra' }],
    ['POST', `${line}/token`],
    ['PUT', line, { token: 'um-token-so-meu' }],
  ] as const)
    expect(await widest.outcome(method, path, body), `In ${path}`).toBe('403 ERR_NOT_FOR_API_KEYS');
  expect(await admin.get(line)).toHaveProperty('token');
  expect(await widest.get(line)).not.toHaveProperty('token');
  await expect(widest.listen()).rejects.toThrow('ERR_NOT_SIGNED_IN');
});

it("neither reads nor changes its maker's private quick messages, and shares those that it makes", async () => {
  const { id } = await admin.post('/quick-messages', { shortcode: 'minha', message: 'Só minha' });
  const made = await widest.post('/quick-messages', { shortcode: 'erp', message: 'De todos' });
  expect(made.geral).toBe(true);
  expect(JSON.stringify(await widest.get('/quick-messages'))).not.toContain('Só minha');
  for (const method of ['GET', 'PUT', 'DELETE'])
    expect(await widest.outcome(method, `/quick-messages/${id}`)).toBe('404 ERR_NO_QUICK_MESSAGE_FOUND');
  expect(await widest.outcome('PUT', `/quick-messages/${made.id}`, { geral: false })).toBe(
    '403 ERR_NOT_FOR_API_KEYS',
  );
});

describe('under its own name, a key', () => {
  it('replies, writes a note, accepts and resolves', async () => {
    const customer = shop.customer();
    const { id } = await customer.write('Meu pedido saiu?');
    const sender = await keyWith(['messages.send']);
    const reply = await sender.post(`/messages/${id}`, { body: 'Saiu hoje, {{firstName}}' });
    expect(reply).toMatchObject({ origin: 'api', user: { ...asKey, apiKeyId: sender.id } });
    await expect.poll(customer.inbox).toEqual(['Saiu hoje, Caio']);

    const note = await widest.post('/ticket-notes', { ticketId: id, note: '@Rui veja o pedido' });
    expect((await agent.get('/notifications')).notifications[0]).toMatchObject({ actorName: 'ERP' });
    expect(await widest.put(`/tickets/${id}`, { status: 'open' })).toMatchObject({ userId: admin.id });
    await widest.put(`/tickets/${id}`, { status: 'open', userId: agent.id });
    await widest.put(`/tickets/${id}`, { status: 'closed' });
    expect((await admin.get(`/tickets/${id}/timeline`)).slice(1)).toMatchObject(
      ['note', 'accepted', 'transferred', 'closed'].map((kind) => ({ kind, actor: asKey })),
    );

    const writer = await keyWith(['notes.write', 'tickets.read']);
    const makers = await admin.post('/ticket-notes', { ticketId: id, note: 'Da Ester' });
    const own = await writer.post('/ticket-notes', { ticketId: id, note: 'Minha' });
    const outcomes = [note, makers, own].map((one) => writer.outcome('DELETE', `/ticket-notes/${one.id}`));
    expect(await Promise.all(outcomes)).toEqual(['403 ERR_NO_PERMISSION', '403 ERR_NO_PERMISSION', '200']);
  });

  it('credits nobody with what it resolves or sells', async () => {
    const { id, contactId } = await shop.customer().write('Oi');
    expect(await widest.put(`/tickets/${id}`, { status: 'closed' })).toMatchObject({ userId: null });
    expect(await widest.post('/deals', { contactId, value: 10 })).toMatchObject({ ownerId: null });
  });

  it('is in the audit log, once an hour for a ticket that it reads', async () => {
    const { ticket } = await shop.attending();
    const key = await keyWith(['tickets.read', 'queues.manage'], { name: 'Painel' });
    await key.post('/queue', { name: 'Trocas', color: '#123456' });
    await key.get(`/messages/${ticket.id}`);
    await key.get(`/messages/${ticket.id}`);
    const byKey = { userId: null, apiKeyId: key.id, userName: 'Painel' };
    expect((await admin.get('/audit?searchParam=Painel')).records).toMatchObject([
      { ...byKey, kind: 'peek' },
      { ...byKey, action: 'queues.create' },
      {
        userId: admin.id,
        action: 'apiKeys.create',
        changes: expect.arrayContaining([
          { field: 'permissions', from: '', to: 'tickets.read, queues.manage' },
        ]),
      },
    ]);
  });
});
