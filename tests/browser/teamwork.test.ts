import { config, MINUTE } from '@balcao/core';
import { expect, it } from 'vitest';
import { codeAt } from '../support/authenticator.ts';
import { givenCompany, PASSWORD, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import {
  bubblesIn,
  expectAccessible,
  fill,
  goTo,
  press,
  REFUSED_CALL,
  reply,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';

const product = await startProduct();
const { signInAs, visit } = await startBrowser(product);

it('lets colleagues chat, with badges, history and a send that failed', async () => {
  const company = await givenCompany(product);
  const rui = await company.user({ name: 'Rui' });
  const page = await signInAs(company.admin, { expected: /ERR_FAILED/ });

  await goTo(page, 'Equipe', 'Chat interno');
  await press(page, 'Nova conversa');
  await press(page, 'Salvar');
  await see(page, 'Por favor, preencha o título da conversa.');
  await fill(page, { Título: 'Plantão' });
  await page.getByRole('checkbox', { name: 'Rui' }).check();
  await press(page, 'Salvar');
  await see(threadOf(page), 'Nenhuma mensagem ainda');

  await page.route('**/messages', (route) => route.abort(), { times: 1 });
  await reply(page, 'Quem fica <b>hoje</b>?');
  await press(page, 'Tentar novamente');
  await expect.poll(async () => (await rui.get('/chats/unread')).count).toBe(1);

  await goTo(page, 'Configurações', 'Tags');
  // Until the next page has loaded, the chat is on screen and reads what comes.
  await page.getByRole('heading', { name: 'Tags', exact: true }).waitFor();
  const [{ id }] = (await rui.get('/chats')).records;
  const answers = Array.from({ length: 25 }, (_, n) => `Resposta ${n}`);
  for (const message of answers) await rui.post(`/chats/${id}/messages`, { message });
  await page.getByRole('img', { name: 'Há mensagens por ler' }).waitFor();
  await press(page, 'Chat interno, 25 por ler');
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /Plantão/ })
    .click();
  await expect.poll(() => bubblesIn(page)).toEqual(['Quem fica <b>hoje</b>?', ...answers]);
  await page.getByRole('button', { name: 'Chat interno', exact: true }).waitFor();
  await expectAccessible(page);
});

it('turns two-step sign-in on, resets the password by e-mail, and shows both in the audit log', async () => {
  const { admin } = await givenCompany(product);
  const page = await signInAs(admin, { expected: REFUSED_CALL });
  const choose = async (name) => {
    await press(page, 'Sua conta');
    await page.getByRole('menuitem', { name }).click();
  };

  await choose('Verificação em duas etapas');
  await fill(page, { 'Sua senha': PASSWORD });
  await press(page, 'Continuar');
  const secret = (await page.locator('code').textContent()).replaceAll(' ', '');
  await fill(page, { 'Código de 6 dígitos': codeAt(secret, product.clock.now()) });
  await press(page, 'Ativar');
  await expect.poll(() => page.getByRole('dialog').getByRole('listitem').count()).toBe(10);
  await press(page, 'Já guardei');
  await choose('Sair');

  await page.getByRole('link', { name: 'Esqueci minha senha' }).click();
  await see(page, 'Enviaremos um código');
  await fill(page, { 'E-mail': 'ninguem@example.test' });
  await press(page, 'Enviar código');
  await see(page, 'Se ninguem@example.test tem uma conta');
  await page.getByRole('link', { name: 'Usar outro e-mail' }).click();
  await fill(page, { 'E-mail': admin.email });
  await press(page, 'Enviar código');
  await see(page, `Se ${admin.email} tem uma conta`);
  const [code] = /\d{8}/.exec((await until(() => product.mail.received(admin.email)[0])).text);
  await page.reload();
  await fill(page, {
    'Código de verificação': code,
    'Nova senha': 'NovaSenha1',
    'Confirme a senha': 'Outra',
  });
  await press(page, 'Redefinir senha');
  await see(page, 'As senhas não correspondem');
  await fill(page, { 'Confirme a senha': 'NovaSenha1' });
  await press(page, 'Redefinir senha');
  await see(page, 'Entrar no Balcão');

  product.clock.advance(MINUTE);
  await fill(page, { 'E-mail': admin.email, Senha: 'NovaSenha1' });
  await press(page, 'Entrar');
  await fill(page, { 'Código de verificação': codeAt(secret, product.clock.now()) });
  await press(page, 'Entrar');
  await goTo(page, 'Configurações', 'Auditoria');
  await see(page, 'Ativou as duas etapas');
  await see(page, 'Redefiniu a senha por e-mail');
  await expectAccessible(page);

  config().SMTP_HOST = undefined;
  await see(await visit('/forgetpsw'), 'Esta instalação não envia e-mails.');
});
