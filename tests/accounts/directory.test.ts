import { query, sql } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { givenCompany, PASSWORD, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();

describe('queues', () => {
  it('are created, listed in order, edited and deleted, live', async () => {
    const { admin, queue } = await givenCompany(product);
    const live = await admin.listen();
    const last = await queue({ name: 'Atacado', orderQueue: '' });
    const first = await queue({ name: 'Vendas', orderQueue: '1', greetingMessage: 'Olá' });
    expect(await admin.get('/queue')).toEqual([first, last]);

    const renamed = await admin.put(`/queue/${first.id}`, { name: 'Varejo' });
    expect(renamed).toMatchObject({ name: 'Varejo', orderQueue: 1, greetingMessage: 'Olá' });
    await admin.delete(`/queue/${last.id}`);
    await expect
      .poll(() => live.of('queue'))
      .toEqual([
        { action: 'create', queue: last },
        { action: 'create', queue: first },
        { action: 'update', queue: renamed },
        { action: 'delete', queueId: last.id },
      ]);
  });

  it('share no colour or name, even when two are created at once', async () => {
    const { admin } = await givenCompany(product);
    const create = (name, color) => admin.outcome('POST', '/queue', { name, color });
    const outcomes = await Promise.all([create('Peças', '#aabbcc'), create('Outra', '#AABBCC')]);
    expect(new Set(outcomes)).toEqual(new Set(['200', '400 ERR_QUEUE_COLOR_ALREADY_EXISTS']));
    await create('Crédito', '#111111');
    expect(await create('credito', '#222222')).toBe('400 ERR_DUPLICATED_NAME');
    expect(await create('Estilo', 'red;x:1')).toBe('400 ERR_VALIDATION');
  });
});

describe('users', () => {
  it('are searched without case or accents, and paged', async () => {
    const { admin } = await givenCompany(product);
    const names = ['João 100%', ...Array.from({ length: 20 }, (_, n) => `Pessoa ${n + 10}`)];
    for (const [n, name] of names.entries())
      await admin.post('/users', { name, email: `p${n}@example.test`, password: PASSWORD });
    const found = async (search) => (await admin.get(`/users/?${search}`)).users.map(({ name }) => name);

    expect(await found('searchParam=JOAO')).toEqual(['João 100%']);
    expect(await found('searchParam=%25')).toEqual(['João 100%']);
    expect(await admin.get('/users?pageNumber=1')).toMatchObject({ count: 22, hasMore: true });
    expect(await found('pageNumber=2')).toEqual(['Pessoa 28', 'Pessoa 29']);
    expect(await admin.get('/users/list')).toHaveLength(22);
  });

  it("see a colleague's name but not their e-mail, in answers and in events", async () => {
    const { admin, user } = await givenCompany(product);
    const agent = await user();
    const live = await agent.listen();
    await admin.put(`/users/${admin.id}`, { language: 'en' });

    await expect.poll(() => live.of('user')).toMatchObject([{ user: { name: 'Ester' } }]);
    const seen = JSON.stringify([live.heard, await agent.get('/users/list'), await agent.get('/users')]);
    expect(seen).toContain(agent.email);
    expect(seen).not.toContain(admin.email);
    expect(await agent.get(`/users?searchParam=${admin.email}`)).toMatchObject({ count: 0 });
  });

  it('edit their own name, e-mail, password and language, and nothing else', async () => {
    const { user, queue } = await givenCompany(product);
    const agent = await user();
    const path = `/users/${agent.id}`;
    const form = { ...(await agent.get(path)), queueIds: [], allTicket: 'disabled', password: '' };
    expect(await agent.put(path, { ...form, name: 'Rui', language: 'es' })).toMatchObject({
      name: 'Rui',
      language: 'es',
    });

    const { id } = await queue();
    for (const change of [
      { profile: 'admin' },
      { allTicket: 'enabled' },
      { queueIds: [id] },
      { super: true },
    ]) {
      expect(await agent.outcome('PUT', path, change)).toBe('403 ERR_NO_PERMISSION');
    }
    for (const change of [{ email: 'rui@example.test' }, { password: 'Nova1234' }]) {
      expect(await agent.outcome('PUT', path, change)).toBe('400 ERR_CURRENT_PASSWORD_REQUIRED');
      expect(await agent.outcome('PUT', path, { ...change, currentPassword: 'Errada12' })).toBe(
        '400 ERR_WRONG_PASSWORD',
      );
    }
    await agent.put(path, { email: 'rui@example.test', password: 'Nova1234', currentPassword: PASSWORD });
    await expect
      .poll(() => product.mail.received(agent.email))
      .toMatchObject([
        { text: expect.stringMatching(/ahora es rui@example.test[^]*contraseña de tu cuenta se cambió/) },
      ]);
    expect(await agent.outcome('GET', path)).toBe('200');
    expect(await signIn(product, 'rui@example.test', 'Nova1234')).toMatchObject({ id: agent.id });
  });

  it('cannot guess at the current password from an open tab', async () => {
    const { admin } = await givenCompany(product);
    const save = (fields) => admin.outcome('PUT', `/users/${admin.id}`, { name: 'Ester', ...fields });
    for (let guess = 0; guess < 10; guess++) {
      expect(await save({ currentPassword: `Chute${guess}` })).toBe('400 ERR_WRONG_PASSWORD');
      expect(await save()).toBe('200');
    }
    expect(await save({ currentPassword: PASSWORD })).toBe('429 ERR_TOO_MANY_REQUESTS');
  });

  it('cannot share an e-mail with anyone on the install', async () => {
    const [first, second] = [await givenCompany(product), await givenCompany(product)];
    const draft = { name: 'Gêmea', email: first.admin.email.toUpperCase(), password: PASSWORD };
    const { body } = await second.admin.attempt('POST', '/users', draft);
    expect(body).toMatchObject({ error: 'ERR_DUPLICATED_EMAIL', fields: { email: expect.any(String) } });
  });

  it('always leave the company an admin', async () => {
    const { admin, user } = await givenCompany(product);
    expect(await admin.outcome('DELETE', `/users/${admin.id}`)).toBe('400 ERR_LAST_ADMIN');
    expect(await admin.outcome('PUT', `/users/${admin.id}`, { active: false })).toBe('400 ERR_LAST_ADMIN');

    const other = await user({ profile: 'admin' });
    const stepDown = (who) => who.outcome('PUT', `/users/${who.id}`, { profile: 'user' });
    expect(new Set(await Promise.all([stepDown(admin), stepDown(other)]))).toEqual(
      new Set(['200', '400 ERR_LAST_ADMIN']),
    );
  });

  it('become or touch a super only through a super', async () => {
    const { admin: owner, user } = await givenCompany(product, { admin: { super: true } });
    const admin = await user({ profile: 'admin' });
    expect(await admin.outcome('PUT', `/users/${admin.id}`, { super: true })).toBe('403 ERR_NO_PERMISSION');
    expect(await admin.outcome('PUT', `/users/${owner.id}`, { password: 'Tomada123' })).toBe(
      '403 ERR_NO_PERMISSION',
    );
    expect(await admin.outcome('DELETE', `/users/${owner.id}`)).toBe('403 ERR_NO_PERMISSION');
    expect(await owner.outcome('PUT', `/users/${owner.id}`, { super: false })).toBe('400 ERR_LAST_SUPER');
    expect(await owner.put(`/users/${admin.id}`, { super: true })).toMatchObject({ super: true });
  });
});

it('gives settings their defaults, and checks each value', async () => {
  const { admin } = await givenCompany(product);
  expect(await admin.get('/settings/')).toContainEqual({ key: 'timeZone', value: 'America/Sao_Paulo' });

  await admin.put('/settings/defaultCountryCode', { key: 'defaultCountryCode', value: '351' });
  expect(await admin.get('/settings')).toContainEqual({ key: 'defaultCountryCode', value: '351' });
  const { body } = await admin.attempt('PUT', '/settings/timeZone', { value: 'Brasil/Rio' });
  expect(body.fields).toEqual({ value: 'Fuso horário desconhecido' });
  expect(await admin.outcome('PUT', '/settings/constructor', { value: '1' })).toBe(
    '404 ERR_NO_SETTING_FOUND',
  );
});

it('gives every list that is a bare array a second page after 250 rows', async () => {
  const { admin, companyId } = await givenCompany(product, { admin: { super: true } });
  const made = sql`now(), now() FROM generate_series(1, 251) AS n`;
  const dated = sql`name, created_at, updated_at`;
  await query(sql`
    WITH plans AS (INSERT INTO plans (is_public, ${dated}) SELECT true, 'Plano ' || n, ${made} RETURNING *),
      companies AS (INSERT INTO companies (plan_id, ${dated}) SELECT id, ${dated} FROM plans),
      helps AS (INSERT INTO helps (title, created_at, updated_at) SELECT n, ${made}),
      queues AS (INSERT INTO queues (company_id, color, ${dated}) SELECT ${companyId}, n, n, ${made}),
      numbers AS (INSERT INTO connections (company_id, ${dated}) SELECT ${companyId}, n, ${made})
    INSERT INTO users (company_id, email, password_hash, ${dated}) SELECT ${companyId}, n, '', n, ${made}`);
  for (const path of [
    '/companies/list',
    '/plans/all',
    '/plans/list',
    '/helps/list',
    '/users/list',
    '/queue',
    '/whatsapp',
  ]) {
    const [first, second] = [await admin.get(path), await admin.get(`${path}?pageNumber=2`)];
    expect([path, first.length, second.length > 0]).toEqual([path, 250, true]);
    expect(new Set([...first, ...second].map(({ id }) => id)).size).toBe(250 + second.length);
  }
  expect((await admin.get('/dashboard')).attendants).toHaveLength(250);
});
