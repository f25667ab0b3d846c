import { config, MINUTE, query, queueMail, resetPasswordByCommand, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenCompany, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({
  settings: { SMTP_TIMEOUT_MS: '1500', PUBLIC_URL: 'https://balcao.example.test' },
});
const visitor = callerOf(product.url);
const NEW = 'NovaSenha1';

afterEach(() => {
  product.clock.reset();
  product.mail.setFault();
});

const mailSettled = () =>
  until(async () => (await query(sql`SELECT FROM jobs WHERE name = 'mailResetCode'`)).length === 0);

async function askCode(email) {
  await visitor.post(`/forgetpassword/${email}`);
  await mailSettled();
  return /\d{8}/.exec(product.mail.received(email).at(-1).text)[0];
}
const reset = (email, code, password = NEW) =>
  visitor.outcome('POST', '/resetpasswords', { email, code, password });
const REFUSED = '400 ERR_INVALID_RESET_CODE';

it('resets a password once with the mailed code, and ends every session', async () => {
  const { admin } = await givenCompany(product, { admin: { name: 'Zoë\nBcc: <b>x</b>', language: 'es' } });
  const code = await askCode(admin.email);
  expect(product.mail.received(admin.email)).toMatchObject([
    {
      to: [admin.email],
      subject: expect.stringContaining('contraseña'),
      text: expect.stringContaining('Zoë'),
    },
  ]);

  const weak = await visitor.attempt('POST', '/resetpasswords', {
    email: admin.email,
    code,
    password: 'semnumero',
  });
  expect(weak.body.fields.password).toMatch(/^Sua senha precisa ter no mínimo 8 caracteres/);
  const outcomes = await Promise.all([reset(admin.email, code), reset(admin.email, code)]);
  expect(new Set(outcomes)).toEqual(new Set(['200', REFUSED]));
  expect(await admin.outcome('GET', '/auth/me')).toBe('401 ERR_NOT_SIGNED_IN');
  expect((await signIn(product, admin.email, NEW)).id).toBe(admin.id);

  const path = `/resetpasswords/${admin.email}/${await askCode(admin.email)}/${encodeURIComponent('Ou/tra?Ç1')}`;
  await visitor.post(path);
  expect((await signIn(product, admin.email, 'Ou/tra?Ç1')).id).toBe(admin.id);
});

it('refuses a code after 30 minutes, 5 wrong tries or a newer code, and a sixth code in an hour', async () => {
  const { email } = (await givenCompany(product)).admin;
  const stale = await askCode(email);
  product.clock.advance(31 * MINUTE);
  expect(await reset(email, stale)).toBe(REFUSED);

  const guessed = await askCode(email);
  for (const guess of '12345') expect(await reset(email, guess)).toBe(REFUSED);
  expect(await reset(email, guessed)).toBe(REFUSED);

  const replaced = await askCode(email);
  await askCode(email);
  const last = await askCode(email);
  expect(await reset(email, replaced)).toBe(REFUSED);
  expect(await askCode(email)).toBe(last);
  expect(await reset(email, last)).toBe('200');
});

it('answers alike for an address that has no account, whatever the state of the mail server', async () => {
  const { email } = (await givenCompany(product)).admin;
  for (const fault of [undefined, 'refuse', 'close'] as const) {
    product.mail.setFault(fault);
    const [known, unknown] = await Promise.all(
      [email, 'ninguem@example.test'].map(async (address) => {
        const { status, body } = await visitor.attempt('POST', `/forgetpassword/${address}`);
        return [status, body.error, body.message];
      }),
    );
    expect(unknown).toEqual(known);
  }
  product.mail.setFault();
  await mailSettled();
  expect(product.mail.received('ninguem@example.test')).toEqual([]);
});

it('holds every new password to one rule, and mails a code to a company made without one', async () => {
  const { admin: owner } = await givenCompany(product, { admin: { super: true } });
  const { planId } = (await owner.get('/auth/me')).company;
  const draft = { name: 'Padaria', companyName: 'Padaria', email: 'padaria@example.test', planId, token: '' };
  for (const [method, path] of [
    ['POST', '/users'],
    ['PUT', `/users/${owner.id}`],
    ['POST', '/companies'],
    ['POST', '/companies/cadastro'],
    ['POST', '/setup'],
  ]) {
    const { body } = await owner.attempt(method, path, { ...draft, password: 'senha123' });
    expect(body.fields.password).toMatch(/no mínimo 8 caracteres/);
  }

  await owner.post('/companies', draft);
  const { text } = await until(() => product.mail.received(draft.email)[0]);
  expect(text).toContain('https://balcao.example.test/forgetpsw?email=padaria%40example.test');
  expect(await reset(draft.email, /\d{8}/.exec(text)[0])).toBe('200');
});

it('says what is wrong with the mail server, and works once it is back', async () => {
  const { admin, companyId } = await givenCompany(product);
  const ask = () => visitor.outcome('POST', `/forgetpassword/${admin.email}`);
  const outcomes = [];
  for (const fault of ['hang', 'close'] as const) {
    product.mail.setFault(fault);
    outcomes.push(await ask());
  }
  expect(outcomes).toEqual(['502 ERR_MAIL_UNREACHABLE', '502 ERR_MAIL_UNREACHABLE']);

  await queueMail({ companyId }, { to: 'contas@example.test', subject: 'Fatura', text: 'Olá' });
  await ask();
  product.mail.setFault();
  expect(await ask()).toBe('200');
  await expect
    .poll(() => product.mail.received('contas@example.test'))
    .toMatchObject([{ subject: 'Fatura' }]);
});

it('says so when no mail server is set, and leaves it to the command', async () => {
  const { admin } = await givenCompany(product);
  config().SMTP_HOST = undefined;
  expect(await visitor.get('/forgetpassword')).toEqual({ available: false });
  expect(await visitor.outcome('POST', `/forgetpassword/${admin.email}`)).toBe('409 ERR_MAIL_NOT_SET');

  const { password } = await resetPasswordByCommand(admin.email.toUpperCase(), { dropTwoStep: false });
  expect((await signIn(product, admin.email, password)).id).toBe(admin.id);
});
