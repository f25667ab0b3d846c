import { Company, DAY, MINUTE, setupToken } from '@balcao/core';
import request from 'supertest';
import { afterEach, expect, it } from 'vitest';
import { callerOf, listen } from '../support/caller.ts';
import { givenCompany, PASSWORD, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ withWorker: false, settings: { TRUST_PROXY: '1' } });
const stranger = callerOf(product.url);
const PHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148';

afterEach(product.clock.reset);

/** A client that keeps its cookies. */
async function browserOf(email, userAgent = 'Mozilla/5.0 (X11; Linux x86_64)') {
  const browser = request.agent(product.url).set('User-Agent', userAgent);
  const login = await browser.post('/api/auth/login').send({ email, password: PASSWORD }).expect(200);
  return {
    ...callerOf(product.url, login.body.token),
    login,
    refresh: () => browser.post('/api/auth/refresh_token'),
  };
}

it('creates the first administrator with the printed link, once', async () => {
  const founder = {
    companyName: 'Duas Rodas',
    name: 'Ester',
    email: 'Ester@Example.test',
    password: PASSWORD,
  };
  expect(await stranger.get('/setup')).toEqual({ needed: true });
  expect(await stranger.outcome('POST', '/setup', { ...founder, token: 'guess' })).toBe(
    '403 ERR_INVALID_SETUP_LINK',
  );

  const twice = [1, 2].map(() =>
    stranger.outcome('POST', '/setup', { ...founder, token: setupToken(), timeZone: 'America/Manaus' }),
  );
  expect(new Set(await Promise.all(twice))).toEqual(new Set(['200', '403 ERR_INVALID_SETUP_LINK']));
  expect(await stranger.get('/setup')).toEqual({ needed: false });
  const me = await (await signIn(product, 'ester@example.test')).get('/auth/me');
  expect(me).toMatchObject({ profile: 'admin', super: true, company: { name: 'Duas Rodas', dueDate: null } });
  expect(me.company.settings).toContainEqual({ key: 'timeZone', value: 'America/Manaus' });
});

it('keeps the refresh token in an httpOnly cookie, and no secret in the answer', async () => {
  const { admin } = await givenCompany(product);
  const { login } = await browserOf(admin.email);
  expect(login.headers['set-cookie']).toEqual([expect.stringMatching(/^jrt=.+HttpOnly; SameSite=Strict/)]);
  expect(Object.keys(login.body)).toEqual(['token', 'user']);
  expect(login.text).not.toMatch(/password/i);
});

it('answers the same to a wrong password and to an unknown e-mail', async () => {
  const { admin } = await givenCompany(product);
  for (const email of [admin.email, 'nobody@example.test']) {
    expect(await stranger.outcome('POST', '/auth/login', { email, password: 'errada' })).toBe(
      '401 ERR_INVALID_CREDENTIALS',
    );
  }
});

it('expires the access token after 15 minutes, and the session after a week unused', async () => {
  const browser = await browserOf((await givenCompany(product)).admin.email);
  product.clock.advance(16 * MINUTE);
  expect(await browser.outcome('GET', '/auth/me')).toBe('403 ERR_SESSION_EXPIRED');
  await expect(browser.listen()).rejects.toThrow('ERR_SESSION_EXPIRED');

  for (const { body } of await Promise.all([browser.refresh(), browser.refresh()])) {
    expect(await callerOf(product.url, body.token).outcome('GET', '/auth/me')).toBe('200');
  }
  product.clock.advance(6 * DAY);
  expect((await browser.refresh()).status).toBe(200);
  product.clock.advance(8 * DAY);
  expect((await browser.refresh()).status).toBe(401);
});

it('ends the token, the cookie and the socket at sign-out', async () => {
  const browser = await browserOf((await givenCompany(product)).admin.email);
  const { socket } = await listen(product.url, { query: { token: browser.token } });
  await browser.delete('/auth/logout');

  expect(await browser.outcome('GET', '/auth/me')).toBe('401 ERR_NOT_SIGNED_IN');
  expect((await browser.refresh()).status).toBe(401);
  await expect.poll(() => socket.connected).toBe(false);
});

it('ends the earlier session at a second login, counting a phone and a desktop separately', async () => {
  const { admin } = await givenCompany(product);
  const [desk, phone] = [await browserOf(admin.email), await browserOf(admin.email, PHONE)];
  const live = await desk.listen();
  expect(await desk.outcome('GET', '/auth/me')).toBe('200');
  const second = await browserOf(admin.email);

  await expect.poll(() => live.socket.connected).toBe(false);
  expect(live.of('auth')).toMatchObject([{ user: { id: admin.id } }]);
  expect((await desk.refresh()).body.message).toBe('Sua conta foi acessada em outro computador.');
  expect(await desk.outcome('GET', '/auth/me')).toBe('401 ERR_SESSION_REPLACED');
  expect(await phone.outcome('GET', '/auth/me')).toBe('200');

  await second.put('/settings/singleSession', { value: 'disabled' });
  await browserOf(admin.email);
  expect(await second.outcome('GET', '/auth/me')).toBe('200');
});

it.each([
  ['disabled', '401 ERR_USER_DISABLED', (admin, id) => admin.put(`/users/${id}`, { active: false })],
  [
    'given a new password',
    '401 ERR_NOT_SIGNED_IN',
    (admin, id) => admin.put(`/users/${id}`, { password: 'Outra123' }),
  ],
  ['deleted', '401 ERR_NOT_SIGNED_IN', (admin, id) => admin.delete(`/users/${id}`)],
])('shuts out at once a user who is %s', async (_, outcome, change) => {
  const company = await givenCompany(product);
  const agent = await company.user();
  const { socket } = await agent.listen();
  await change(company.admin, agent.id);

  expect(await agent.outcome('GET', '/tickets')).toBe(outcome);
  await expect.poll(() => socket.connected).toBe(false);
});

it('shuts out a suspended company', async () => {
  const { admin, companyId } = await givenCompany(product);
  await Company.update({ active: false }, { where: { id: companyId } });
  expect(await admin.outcome('GET', '/tickets')).toBe('401 ERR_COMPANY_SUSPENDED');
  await expect(signIn(product, admin.email)).rejects.toThrow('ERR_COMPANY_SUSPENDED');
});

it("limits guessing by the caller's address behind a proxy", async () => {
  const { admin } = await givenCompany(product);
  const loginFrom = (forwardedFor, password) =>
    request(product.url)
      .post('/api/auth/login')
      .set('X-Forwarded-For', forwardedFor)
      .send({ email: admin.email, password });
  // Only the last address is the proxy's word: the caller wrote the ones before it.
  for (let guess = 0; guess < 10; guess++)
    await loginFrom(`192.0.2.${guess}, 198.51.100.1`, 'errada').expect(401);

  const refusal = await loginFrom('198.51.100.1', PASSWORD);
  expect(refusal.status).toBe(429);
  expect(Number(refusal.headers['retry-after'])).toBeGreaterThan(0);
  expect((await loginFrom('198.51.100.2', PASSWORD)).status).toBe(200);
});

it('keeps the tokens of a disabled user dead once they are enabled again', async () => {
  const company = await givenCompany(product);
  const agent = await company.user();
  for (const active of [false, true]) await company.admin.put(`/users/${agent.id}`, { active });
  expect(await agent.outcome('GET', '/tickets')).toBe('401 ERR_NOT_SIGNED_IN');
  expect(await (await signIn(product, agent.email)).outcome('GET', '/tickets')).toBe('200');
});
