import { MINUTE } from '@balcao/core';
import request from 'supertest';
import { afterEach, expect, it } from 'vitest';
import { balcao } from '../operations/balcao.ts';
import { callerOf } from '../support/caller.ts';
import { givenCompany, PASSWORD, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { codeAt, turnOnTwoStep } from '../support/authenticator.ts';

const product = await startProduct();
const { identity, clock } = product;
const { issuer, clientId, clientSecret } = identity;
const visitor = callerOf(product.url);
afterEach(() => identity.setDown(false));
afterEach(clock.reset);

async function givenProvider(changes = {}) {
  const company = await givenCompany(product);
  await company.admin.put('/sign-in-policy', { issuer, clientId, clientSecret, ...changes });
  return { ...company, handle: (await company.admin.get('/auth/me')).branding.company };
}

/** Goes to the provider and back, as a browser would. Gives the way to finish. */
async function visitProvider({ handle }, form) {
  const browser = request.agent(product.url);
  const provider = request.agent(product.phoneUrl);
  const at = (address) => address.replace(product.phoneUrl, '');
  const { url } = (await browser.post('/api/auth/sso/start').send({ company: handle }).expect(200)).body;
  const page = (await provider.get(at(url))).headers.location;
  const resume = (
    await provider
      .post(at(page))
      .type('form')
      .send({ verified: 'on', ...form })
  ).headers.location;
  const { search: answer } = new URL((await provider.get(at(resume))).headers.location);
  return { answer, finish: (more = {}) => browser.post('/api/auth/sso/finish').send({ answer, ...more }) };
}

const attempt = async (company, form) => (await (await visitProvider(company, form)).finish()).body;
const logIn = ({ email }, more = {}) =>
  visitor.attempt('POST', '/auth/login', { email, password: PASSWORD, ...more });

it("links only a verified e-mail, and only of the provider's own company", async () => {
  const company = await givenProvider();
  const [{ id, email }, outsider] = [await company.user(), (await givenCompany(product)).admin];
  expect(await attempt(company, { email, verified: undefined })).toMatchObject({
    error: 'ERR_EMAIL_NOT_VERIFIED',
  });
  expect(await attempt(company, { email: outsider.email })).toMatchObject({
    error: 'ERR_NO_ACCOUNT_FOR_EMAIL',
  });
  expect(await attempt(company, { cancel: 'yes' })).toMatchObject({ error: 'ERR_PROVIDER_CANCELLED' });

  expect(await attempt(company, { email: email.toUpperCase(), subject: 'rui' })).toMatchObject({
    user: { id },
  });
  expect(await attempt(company, { email: 'mudou@example.test', subject: 'rui' })).toMatchObject({
    user: { id },
  });
  expect(await attempt(company, { email, subject: 'outro' })).toMatchObject({
    error: 'ERR_LINKED_TO_ANOTHER',
  });
  await company.admin.put(`/users/${id}`, { active: false });
  expect(await attempt(company, { email, subject: 'rui' })).toMatchObject({ error: 'ERR_USER_DISABLED' });
});

it('takes an answer once, in time, and only in the browser that asked', async () => {
  const company = await givenProvider();
  const { email } = await company.user();
  const [first, second, third] = [
    await visitProvider(company, { email }),
    await visitProvider(company, { email }),
    await visitProvider(company, { email }),
  ];
  const STALE = { error: 'ERR_SINGLE_SIGN_ON_STALE' };
  expect((await second.finish({ answer: first.answer })).body).toMatchObject(STALE);
  expect((await visitor.attempt('POST', '/auth/sso/finish', { answer: first.answer })).body).toMatchObject(
    STALE,
  );
  await first.finish().expect(200);
  expect((await first.finish()).body).toMatchObject(STALE);
  clock.advance(11 * MINUTE);
  expect((await third.finish()).body).toMatchObject(STALE);
});

it('says what is wrong with a provider', async () => {
  const company = await givenProvider({ clientSecret: 'errado' });
  const { admin } = company;
  expect((await attempt(company, { email: admin.email })).message).toMatch(/invalid_client.*ID e o segredo/);
  const save = (changes) =>
    admin.outcome('PUT', '/sign-in-policy', { clientId: 'outro', clientSecret, ...changes });
  expect(await save({ issuer: `${product.phoneUrl}/typebot` })).toBe('422 ERR_NOT_A_PROVIDER');
  expect(await save({ issuer: product.url })).toMatch(/ERR_OUTSIDE_/);
  expect(await save({ issuer, clientSecret: '' })).toBe('400 ERR_VALIDATION');
  expect(JSON.stringify([await admin.get('/sign-in-policy'), await admin.get('/audit')])).not.toContain(
    'errado',
  );

  const visit = await visitProvider(company, { email: admin.email });
  identity.setDown(true);
  const DOWN = {
    status: 502,
    body: { message: expect.stringMatching(/127\.0\.0\.1:\d+, não está respondendo/) },
  };
  expect(await visit.finish()).toMatchObject(DOWN);
  expect(await visitor.attempt('POST', '/auth/sso/start', { company: company.handle })).toMatchObject(DOWN);
});

it("lets no admin choose the provider of a super's company", async () => {
  const host = await givenCompany(product, { admin: { super: true } });
  const other = await host.user({ profile: 'admin' });
  expect(await other.outcome('PUT', '/sign-in-policy', { issuer, clientId, clientSecret })).toBe(
    '403 ERR_BEYOND_OWN_RIGHTS',
  );
});

it('requires single sign-on once it has been seen to work, and leaves two ways back in', async () => {
  const company = await givenProvider();
  const [agent, keeper] = [await company.user(), await company.user({ profile: 'admin' })];
  const secret = await turnOnTwoStep(keeper, clock);
  const required = { requirement: 'singleSignOn' };
  expect(await company.admin.outcome('PUT', '/sign-in-policy', required)).toBe(
    '409 ERR_SINGLE_SIGN_ON_UNTRIED',
  );
  const admin = callerOf(product.url, (await attempt(company, { email: company.admin.email })).token);
  const live = await agent.listen();
  await admin.put('/sign-in-policy', required);

  await expect.poll(() => live.socket.connected).toBe(false);
  expect(await agent.outcome('GET', '/tickets')).toBe('401 ERR_SINGLE_SIGN_ON_REQUIRED');
  expect((await logIn(agent)).body).toMatchObject({
    error: 'ERR_SINGLE_SIGN_ON_REQUIRED',
    company: company.handle,
  });
  expect(await admin.outcome('PUT', '/sign-in-policy', { issuer: '' })).toBe(
    '409 ERR_SINGLE_SIGN_ON_UNTRIED',
  );
  const [{ path }] = await admin.post('/invitations', { emails: ['nova@example.test'] });
  await visitor.post('/invitations/accept', { token: path.split('#')[1], name: 'Nova' });
  expect(await attempt(company, { email: 'nova@example.test' })).toMatchObject({ user: { name: 'Nova' } });

  clock.advance(MINUTE);
  expect((await logIn(keeper, { code: codeAt(secret, clock.now()) })).status).toBe(200);
  expect(await balcao(product.environment, ['admin', 'allow-passwords', agent.email])).toMatchObject({
    code: 0,
  });
  expect((await logIn(agent)).status).toBe(200);
});

it('still asks for the second step of one who has it', async () => {
  const company = await givenProvider();
  const user = await company.user();
  const secret = await turnOnTwoStep(user, clock);
  const { finish } = await visitProvider(company, { email: user.email });
  expect((await finish()).body.error).toBe('ERR_TWO_STEP_REQUIRED');
  expect((await finish({ code: '000000' })).body.error).toBe('ERR_WRONG_TWO_STEP_CODE');
  clock.advance(MINUTE);
  expect((await finish({ code: codeAt(secret, clock.now()) })).body).toMatchObject({ user: { id: user.id } });
});

it('lets one who lacks a required second step do nothing but turn it on', async () => {
  const company = await givenCompany(product);
  const agent = await company.user();
  await turnOnTwoStep(company.admin, clock);
  await company.admin.put('/sign-in-policy', { requirement: 'twoStep' });
  const live = await agent.listen();
  await company.queue();
  expect(await agent.get('/auth/me')).toMatchObject({ needsTwoStep: true });
  expect(await agent.outcome('GET', '/tickets')).toBe('403 ERR_TWO_STEP_ENFORCED');

  await turnOnTwoStep(agent, clock);
  expect(await agent.outcome('GET', '/tickets')).toBe('200');
  await expect.poll(() => live.of('gap')).not.toEqual([]);
  expect(live.of('queue')).toEqual([]);
  expect(await agent.outcome('POST', '/auth/two-step/off', { password: PASSWORD })).toBe(
    '403 ERR_TWO_STEP_ENFORCED',
  );
});

it("lists a user's sessions, and ends one or all the others, but never a colleague's", async () => {
  const company = await givenCompany(product);
  await company.admin.put('/settings/singleSession', { value: 'disabled' });
  const user = await company.user();
  const IPHONE =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';
  const phone = callerOf(product.url, (await logIn(user).set('User-Agent', IPHONE)).body.token);
  const live = await phone.listen();
  const sessions = await user.get('/auth/sessions');
  expect(sessions).toMatchObject([
    { isCurrent: true },
    { isCurrent: false, device: 'phone', browser: 'Safari, iOS', address: '127.0.0.1' },
  ]);

  expect(await company.admin.outcome('DELETE', `/auth/sessions/${sessions[1].id}`)).toBe(
    '404 ERR_NO_SESSION_FOUND',
  );
  await user.delete(`/auth/sessions/${sessions[1].id}`);
  await expect.poll(() => live.socket.connected).toBe(false);
  const another = await signIn(product, user.email);
  expect(await user.delete('/auth/sessions')).toMatchObject([{ isCurrent: true }]);
  for (const ended of [phone, another])
    expect(await ended.outcome('GET', '/auth/me')).toBe('401 ERR_NOT_SIGNED_IN');
});
