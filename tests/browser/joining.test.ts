import { DAY } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { codeAt } from '../support/authenticator.ts';
import { givenCompany, PASSWORD, signIn } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { givenStore } from '../support/roles.ts';
import { DEVICES, expectAccessible, fill, goTo, LAPTOP, PHONE, press, see, startBrowser } from './browser.ts';
import { withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct({ withWorker: false });
const { visit, signInAs } = await startBrowser(product);
const { identity, clock } = product;
const expected = /status of (4\d\d|502)/;
afterEach(clock.reset);
afterEach(() => identity.setDown(false));

const givenOwnCompany = async () => withSharedLogins(await givenCompany(product));

it.each(DEVICES)('makes a role, and invites somebody to it in one store, on a %s', async (name, device) => {
  const company = await givenOwnCompany();
  const store = await givenStore(company, 'Loja Sul');
  const page = await signInAs(company.admin, device);
  const dialog = page.getByRole('dialog');
  await goTo(page, 'Configurações', 'Perfis');
  await press(page, 'Adicionar perfil');
  await fill(dialog, { Nome: 'Gerente' });
  await dialog.getByLabel('Supervisionar, e saber das metas perdidas').check();
  await dialog.getByLabel('Usar tarefas').uncheck();
  await expectAccessible(page);
  await press(dialog, 'Salvar');
  await page.getByRole('columnheader', { name: 'Gerente' }).waitFor();
  await expectAccessible(page);

  await goTo(page, 'Configurações', 'Usuários');
  await press(page, 'Convidar');
  await dialog.getByRole('tab', { name: 'Por link' }).click();
  await dialog.getByLabel('Perfil').selectOption('Gerente');
  await dialog.getByText('Loja Sul').click();
  await expectAccessible(page);
  await press(dialog, 'Criar link');
  const link = await dialog.getByText('/invitation#').textContent();

  const newcomer = await visit(link, device);
  const email = `nina.${name}@example.test`;
  await fill(newcomer, { 'Seu nome': 'Nina', 'E-mail': email, Senha: PASSWORD });
  await expectAccessible(newcomer);
  await press(newcomer, 'Criar conta e entrar');
  await newcomer.waitForURL('**/tickets');
  const { permissions, storeIds } = await (await signIn(product, email)).get('/auth/me');
  expect(storeIds).toEqual([store.id]);
  expect(permissions).toEqual(expect.arrayContaining(['supervision.read', 'tickets.peek']));
  expect(permissions).not.toContain('tasks.manage');
});

it('says whom to ask about an invitation that has expired', async () => {
  const { admin } = await givenCompany(product);
  const [{ path }] = await admin.post('/invitations', {});
  clock.advance(8 * DAY);
  const page = await visit(path, { ...PHONE, expected });
  await see(page, 'Este convite venceu. Peça a Ester que o envie de novo.');
  await expectAccessible(page);
});

it('sets up single sign-on, requires it, and says so when the provider is down', async () => {
  const company = await givenOwnCompany();
  const agent = await company.user();
  const { company: handle } = (await company.admin.get('/auth/me')).branding;
  async function throughProvider(page, { email }) {
    await press(page, 'Entrar com o login único');
    await fill(page, { 'E-mail': email });
    await press(page, 'Continue');
  }

  const page = await signInAs(company.admin, { ...LAPTOP, expected });
  await goTo(page, 'Configurações', 'Login');
  await fill(page, {
    Emissor: identity.issuer,
    'ID do cliente': identity.clientId,
    'Segredo do cliente': identity.clientSecret,
  });
  await press(page, 'Salvar');
  await see(page, 'Entre uma vez pelo provedor');
  await expectAccessible(page);
  await throughProvider(page, company.admin);
  await page.getByLabel('Exigir de todos').selectOption('Login único');
  await press(page, 'Salvar');
  await see(page, 'Login salvo.');

  const phone = await visit(`/login?company=${handle}`, { ...PHONE, expected });
  identity.setDown(true);
  await press(phone, 'Entrar com o login único');
  await see(phone, /O provedor de login, .*, não está respondendo/);
  expect(await phone.getByLabel('Senha', { exact: true }).count()).toBe(0);
  await expectAccessible(phone);
  identity.setDown(false);
  await throughProvider(phone, agent);
  await phone.waitForURL('**/tickets');
});

it('takes one who lacks a required second step through it', async () => {
  const company = await givenOwnCompany();
  const agent = await company.user();
  const page = await signInAs(agent, { ...PHONE, expected });
  await company.admin.put('/sign-in-policy', { requirement: 'twoStep' });
  await fill(page, { 'Sua senha': PASSWORD });
  await press(page, 'Continuar');
  const secret = (await page.locator('code').textContent()).replaceAll(' ', '');
  await fill(page, { 'Código de 6 dígitos': codeAt(secret, clock.now()) });
  await expectAccessible(page);
  await press(page, 'Ativar');
  await press(page, 'Já guardei');
  await page.getByRole('tab', { name: 'Aguardando' }).waitFor();
});

it('lists one’s sessions, and ends another', async () => {
  const { admin } = await givenOwnCompany();
  const page = await signInAs(admin, PHONE);
  await press(page, 'Sua conta');
  await page.getByRole('menuitem', { name: 'Sessões abertas' }).click();
  const sessions = page.getByRole('dialog').getByRole('listitem');
  await expect.poll(() => sessions.count()).toBe(2);
  await expectAccessible(page);
  await press(page, 'Encerrar');
  await expect.poll(() => sessions.count()).toBe(1);
  expect(await admin.outcome('GET', '/auth/me')).toMatch(/^401/);
});

it('puts a company’s name, logo and a readable form of its colour on its sign-in page', async () => {
  const { admin } = await givenOwnCompany();
  const page = await signInAs(admin, { ...LAPTOP, expected });
  const choose = (buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await goTo(page, 'Configurações', 'Marca');
  await fill(page, { Nome: 'Sol Motos', Cor: '#ffe600' });
  await choose(Buffer.from('Não sou uma imagem'));
  await press(page, 'Salvar');
  await see(page, 'O logo precisa ser uma imagem PNG, JPEG ou WebP');
  await choose(picture());
  await press(page, 'Salvar');
  await see(page, 'Marca salva.');
  await expect.poll(() => page.title()).toBe('Marca · Sol Motos');
  await expectAccessible(page);

  const { company } = (await admin.get('/auth/me')).branding;
  for (const colorScheme of ['light', 'dark']) {
    const visitor = await visit(`/login?company=${company}`, { ...PHONE, colorScheme });
    await visitor.getByRole('heading', { name: 'Sol Motos' }).waitFor();
    await expect
      .poll(() =>
        visitor
          .locator('img')
          .first()
          .evaluate((logo) => logo.naturalWidth),
      )
      .toBeGreaterThan(0);
    const button = visitor.getByRole('button', { name: 'Entrar', exact: true });
    const [red, , blue] = (await button.evaluate((each) => getComputedStyle(each).backgroundColor)).match(
      /\d+/g,
    );
    expect(Number(red)).toBeGreaterThan(2 * Number(blue));
    await expectAccessible(visitor);
    const manifest = await visitor.locator('link[rel=manifest]').getAttribute('href');
    expect(await (await visitor.request.get(manifest)).json()).toMatchObject({ name: 'Sol Motos' });
  }
});
