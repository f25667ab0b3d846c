import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { identifier, query, sql, sumTallies } from '@balcao/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { givenTenant } from '../isolation/tenant.ts';
import { callerOf } from '../support/caller.ts';
import { givenCompany, PASSWORD, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ settings: { SIGNUP_RATE: '6' } });
const host = await givenCompany(product, { admin: { super: true } });
const owner = await host.user({ super: true });
const visitor = callerOf(product.url);

let serial = 0;
const givenPlan = (fields = {}) => owner.post('/plans', { name: `Plano ${++serial}`, ...fields });
const draftOn = ({ id }, fields = {}) => ({
  name: `Cliente ${++serial}`,
  email: `cliente${serial}@example.test`,
  password: PASSWORD,
  planId: id,
  ...fields,
});

async function givenCustomer(planFields = {}, fields = {}) {
  const company = await owner.post('/companies', draftOn(await givenPlan(planFields), fields));
  return { ...company, path: `/companies/${company.id}`, admin: await signIn(product, company.email) };
}

describe('companies', () => {
  it('get a first admin, and a name and e-mail of their own', async () => {
    const { id, name, email, plan, path, admin } = await givenCustomer({}, { campaignsEnabled: true });
    expect(await admin.get('/auth/me')).toMatchObject({ companyId: id, profile: 'admin', super: false });
    expect((await admin.get(path)).settings).toContainEqual({ key: 'campaignsEnabled', value: 'true' });
    expect(await admin.outcome('PUT', '/settings/campaignsEnabled', { value: 'false' })).toBe(
      '403 ERR_NO_PERMISSION',
    );

    const create = (fields) => owner.outcome('POST', '/companies', draftOn(plan, fields));
    expect(await create({ name: name.toUpperCase() })).toBe('400 ERR_DUPLICATED_COMPANY');
    expect(await create({ email })).toBe('400 ERR_DUPLICATED_EMAIL');
    expect(await create({ dueDate: '2027-02-30' })).toBe('400 ERR_VALIDATION');
    expect(await owner.get('/companies?searchParam=cliente')).toMatchObject({
      companies: [{ id }],
      count: 1,
    });

    await owner.put(path, { password: 'Tomada123' });
    expect(await visitor.outcome('POST', '/auth/login', { email, password: 'Tomada123' })).toMatch(/^401/);
  });

  it('keep the 31st across a short month, until a super types another date', async () => {
    const { path } = await givenCustomer({}, { dueDate: '2099-01-31' });
    const advance = async () => (await owner.post(`${path}/advance-due-date`)).dueDate;
    expect(await advance()).toBe('2099-02-28');
    await owner.put(path, { dueDate: '2099-02-28', phone: '(11) 98888-7777' });
    expect(await advance()).toBe('2099-03-31');
    await owner.put(path, { dueDate: '2099-04-10', recurrence: 'TRIMESTRAL' });
    expect(await advance()).toBe('2099-07-10');
    expect(await owner.put(path, { dueDate: '' })).toMatchObject({ dueDate: null });
  });

  it('feel a suspension or a change of plan at once, on open sockets too', async () => {
    const { path, plan, admin, email } = await givenCustomer();
    const { socket, heard } = await admin.listen();
    const gaps = () => heard.filter(({ name }) => name === 'gap').length;

    await owner.put(`/plans/${plan.id}`, { useKanban: false });
    expect(await admin.outcome('GET', '/tags/kanban')).toBe('403 ERR_PLAN_LACKS_FEATURE');
    await expect.poll(gaps).toBe(1);
    await owner.put(path, { planId: (await givenPlan()).id });
    expect(await admin.outcome('GET', '/tags/kanban')).toBe('200');
    await expect.poll(gaps).toBe(2);

    await owner.put(path, { status: false });
    await until(() => socket.disconnected);
    expect(await admin.outcome('GET', '/tickets')).toMatch(/ERR_COMPANY_SUSPENDED/);
    expect(heard.map(({ name }) => name).filter((name) => !name.endsWith('-online'))).toEqual(['gap', 'gap']);
    await owner.put(path, { status: true });
    expect(await (await signIn(product, email)).outcome('GET', '/tickets')).toBe('200');
  });

  it("cannot lock the super out of the super's own", async () => {
    const path = `/companies/${host.companyId}`;
    for (const call of [
      ['DELETE', path],
      ['PUT', path, { status: false }],
      ['PUT', path, { dueDate: '2020-01-01' }],
      ['POST', `${path}/advance-due-date`],
    ])
      expect(await owner.outcome(...call)).toBe('400 ERR_OWN_COMPANY');
  });
});

describe('plans', () => {
  it.each([
    ['users', '/users', (n) => ({ name: `Ana ${n}`, email: `ana${n}@example.test`, password: PASSWORD })],
    ['queues', '/queue', (n) => ({ name: `Fila ${n}`, color: `#00000${n}` })],
    ['connections', '/whatsapp', (n) => ({ name: `Linha ${n}` })],
  ])('give the last place for %s to one of the requests that race for it', async (quantity, path, draft) => {
    const { admin, plan } = await givenCustomer();
    const refusal = `400 ERR_${quantity.toUpperCase()}_LIMIT`;
    expect(await admin.outcome('POST', path, draft(0))).toBe(refusal);

    const limit = quantity === 'users' ? 2 : 1;
    await owner.put(`/plans/${plan.id}`, { [quantity]: limit });
    const outcomes = await Promise.all([1, 2, 3, 4].map((n) => admin.outcome('POST', path, draft(n))));
    expect(outcomes.toSorted((a, b) => a.localeCompare(b))).toEqual(['200', refusal, refusal, refusal]);
    expect((await admin.attempt('POST', path, draft(5))).body.message).toContain(`: ${limit}.`);
  });

  it('say who uses them, and go once nobody does', async () => {
    const { name, path, plan } = await givenCustomer({ value: '1.234,50' });
    expect(plan).toMatchObject({ value: 1234.5, users: 0, useOpenAi: true, isPublic: true });
    const { body } = await owner.attempt('DELETE', `/plans/${plan.id}`);
    expect(body).toMatchObject({ error: 'ERR_PLAN_IN_USE', message: expect.stringContaining(name) });
    await owner.delete(path);
    expect(await owner.outcome('DELETE', `/plans/${plan.id}`)).toBe('200');
  });
});

it('signs up only while open and on a public plan, with a trial that the server sets, and not too often', async () => {
  const [offered, hidden] = [await givenPlan({ useCampaigns: false }), await givenPlan({ isPublic: false })];
  const listed = await visitor.get('/plans/list');
  expect([offered, hidden].map((plan) => listed.some(({ id }) => id === plan.id))).toEqual([true, false]);
  const signUp = (plan) => visitor.outcome('POST', '/companies/cadastro', draftOn(plan));
  expect(await signUp(offered)).toBe('403 ERR_SIGNUP_CLOSED');
  await owner.put('/signup', { isOpen: true });
  expect(await signUp(hidden)).toBe('404 ERR_NO_PLAN_FOUND');

  // Still 30 January in São Paulo.
  product.clock.set('2020-01-31T02:00:00Z');
  onTestFinished(product.clock.reset);
  const claims = { dueDate: '2099-01-01', status: 'f', campaignsEnabled: true, super: true };
  const { email } = await visitor.post('/companies/cadastro', draftOn(offered, claims));
  expect(await (await signIn(product, email)).get('/auth/me')).toMatchObject({
    super: false,
    company: { dueDate: '2020-02-02', status: true, recurrence: 'MENSAL', campaignsEnabled: false },
  });
  product.clock.reset();

  // Where the plan has campaigns they come from it alone, and so go when it loses them.
  await owner.put(`/plans/${offered.id}`, { useCampaigns: true });
  const { email: second } = await visitor.post('/companies/cadastro', draftOn(offered, claims));
  await owner.put(`/plans/${offered.id}`, { useCampaigns: false });
  expect(await (await signIn(product, second)).outcome('GET', '/campaigns')).toMatch(
    /ERR_PLAN_LACKS_FEATURE/,
  );

  const later = [await signUp(offered), await signUp(offered), await signUp(offered)];
  expect(later).toEqual(['200', '200', '429 ERR_TOO_MANY_REQUESTS']);
});

it('shows an announcement and its image to every company, only while it is active', async () => {
  const { admin: reader } = await givenCustomer();
  const listener = await reader.listen();
  const { id } = await owner.post('/announcements', { title: 'Rascunho', text: 'Olá', status: false });
  const path = `/announcements/${id}`;
  const png = Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  );
  const attach = async (bytes) =>
    (await owner.upload(`${path}/media-upload`, 'file', [{ name: 'a.png', bytes }])).body;
  expect(await attach(Buffer.from('<html></html>'))).toMatchObject({ error: 'ERR_NOT_AN_IMAGE' });
  const { mediaPath } = await attach(png);
  expect((await reader.download(mediaPath)).status).toBe(404);
  expect(await reader.get('/announcements')).toMatchObject({ records: [], count: 0 });

  await owner.put(path, { title: 'Aviso', status: true });
  expect(await reader.get('/announcements/list')).toMatchObject([{ id, priority: 3, mediaName: 'a.png' }]);
  expect((await reader.download(mediaPath)).body).toEqual(png);

  await owner.put(path, { status: false });
  await expect
    .poll(() => listener.heard.filter(({ name }) => !name.endsWith('-online')))
    .toMatchObject([
      { name: 'company-announcement', event: { action: 'update', announcement: { title: 'Aviso' } } },
      { name: 'company-announcement', event: { action: 'delete', announcementId: id } },
    ]);
});

it("deletes a company's rows, files, sockets and WhatsApp session, and nobody else's", async () => {
  const [gone, kept] = await Promise.all([givenTenant(product, 'saindo'), givenTenant(product, 'ficando')]);
  for (const tenant of [gone, kept]) await tenant.makeOneOfEach();
  const [keptRows] = await Promise.all([kept.rows(), gone.rows()]);
  const [ours, theirs] = await Promise.all([gone.agent.listen(), kept.agent.listen()]);
  const hasFiles = ({ companyId }) => existsSync(join(product.environment.DATA_DIR, 'files', `${companyId}`));
  expect(hasFiles(gone)).toBe(true);
  const connectionIds = (await gone.admin.get('/whatsapp')).map(({ id }) => id);

  await owner.delete(`/companies/${gone.companyId}`);
  expect(await gone.admin.outcome('GET', '/tickets')).toBe('401 ERR_NOT_SIGNED_IN');
  expect(await gone.system.outcome('POST', '/messages/send', {})).toBe('401 ERR_INVALID_TOKEN');
  expect(await owner.outcome('GET', `/companies/${gone.companyId}`)).toBe('404 ERR_NO_COMPANY_FOUND');
  await owner.post('/companies', draftOn(await givenPlan(), { email: gone.admin.email }));

  await until(
    async () => (await query(sql`SELECT 1 FROM companies WHERE id = ${gone.companyId}`)).length === 0,
  );
  await until(() => ours.socket.disconnected && !product.whatsapp.isPaired(gone.line.number));
  expect((await gone.rows()).flat()).toEqual([]);
  // Counters cancel out when they are next summed.
  await sumTallies.run();
  const byConnection = await query(sql`
    SELECT table_name FROM information_schema.columns WHERE column_name = 'connection_id' AND table_schema = 'public'`);
  for (const { tableName } of byConnection) {
    const left = sql`SELECT * FROM ${identifier(tableName)} WHERE connection_id = ANY(${connectionIds})`;
    expect(await query(left)).toEqual([]);
  }

  expect([gone, kept].map(hasFiles)).toEqual([false, true]);
  expect([theirs.socket.connected, product.whatsapp.isOnline(kept.line.number)]).toEqual([true, true]);
  // An open socket has a row of its own, which the earlier reading lacks.
  theirs.socket.close();
  await expect.poll(kept.rows).toEqual(keptRows);
});
