import { DAY } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenCompany, PASSWORD, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenStore } from '../support/roles.ts';

const product = await startProduct({ settings: { PUBLIC_URL: 'https://balcao.example.test' } });
const visitor = callerOf(product.url);
afterEach(product.clock.reset);

const tokenIn = (text) => /\/invitation#(\S+)/.exec(text)[1];
const join = (token, more = {}) =>
  visitor.outcome('POST', '/invitations/accept', { token, name: 'Nina', password: PASSWORD, ...more });

it('mails each person a link that makes their account, once, as it was offered', async () => {
  const company = await givenCompany(product);
  const [queue, store] = [await company.queue(), await givenStore(company)];
  const rights = { profile: 'supervisor', queueIds: [queue.id], storeIds: [store.id] };
  const made = await company.admin.post('/invitations', {
    emails: [' Nina@Example.test', 'nina@example.test', 'otto@example.test'],
    ...rights,
  });
  expect(made).toMatchObject([
    { email: 'nina@example.test', isMailed: true },
    { email: 'otto@example.test' },
  ]);

  const { text } = await until(() => product.mail.received('nina@example.test')[0]);
  expect(text).toContain(`https://balcao.example.test${made[0].path}`);
  const token = tokenIn(text);
  expect(await join(token, { password: 'fraca' })).toBe('400 ERR_VALIDATION');
  expect(await join(token, { password: undefined })).toBe('400 ERR_VALIDATION');
  expect(await join(`${token}x`)).toBe('404 ERR_NO_INVITATION_FOUND');
  const both = await Promise.all([
    join(token, { email: 'outra@example.test', profile: 'admin' }),
    join(token),
  ]);
  expect(both.toSorted()).toEqual(['200', '404 ERR_NO_INVITATION_FOUND']);

  const nina = await signIn(product, 'nina@example.test');
  expect(await nina.get('/auth/me')).toMatchObject({
    profile: 'supervisor',
    queues: [{ id: queue.id }],
    storeIds: [store.id],
  });
  expect(await company.admin.get('/invitations')).toMatchObject([{ email: 'otto@example.test' }]);
  expect(await company.admin.outcome('POST', '/invitations', { emails: ['nina@example.test'] })).toBe(
    '409 ERR_ALREADY_A_USER',
  );
});

it('lets as many join by a link as it was made for, and as the plan has room for', async () => {
  const { admin, user } = await givenCompany(product, { plan: { users: 4 } });
  expect(await admin.outcome('POST', '/invitations', { uses: 4 })).toBe('400 ERR_USERS_LIMIT');
  const [two, one] = await Promise.all(
    [2, 1].map(async (uses) => tokenIn((await admin.post('/invitations', { uses }))[0].path)),
  );
  expect(await join(two, { email: admin.email })).toMatch(/ERR_DUPLICATED_EMAIL/);
  const outcomes = [];
  for (const name of ['a', 'b', 'c']) outcomes.push(await join(two, { email: `${name}@example.test` }));
  expect(outcomes).toEqual(['200', '200', '404 ERR_NO_INVITATION_FOUND']);
  await user();
  expect(await join(one, { email: 'd@example.test' })).toBe('400 ERR_USERS_LIMIT');
});

it('says whom to ask about one that has expired, and ends with its author or when it is cancelled', async () => {
  const company = await givenCompany(product);
  const author = await company.user({ name: 'Paula', profile: 'admin' });
  const [{ id, path }] = await author.post('/invitations', { emails: ['tarde@example.test'] });
  const read = () => visitor.attempt('POST', '/invitations/read', { token: tokenIn(path) });
  product.clock.advance(8 * DAY);
  expect(await read()).toMatchObject({
    status: 410,
    body: { message: 'Este convite venceu. Peça a Paula que o envie de novo.' },
  });
  await (await signIn(product, author.email)).post(`/invitations/${id}/renew`);
  expect((await read()).body).toMatchObject({ email: 'tarde@example.test', needsPassword: true });

  const admin = await signIn(product, company.admin.email);
  await admin.put(`/users/${author.id}`, { profile: 'user' });
  expect((await read()).status).toBe(404);
  await admin.post(`/invitations/${id}/renew`);
  expect((await read()).status).toBe(200);
  await admin.delete(`/invitations/${id}`);
  expect((await read()).status).toBe(404);
});
