import { setupToken } from '@balcao/core';
import { expect } from 'vitest';
import { PASSWORD } from '../support/given.ts';
import { bubblesIn, expectAccessible, fill, goTo, press, reply, see, threadOf } from './browser.ts';

/** From an empty install to a resolved conversation. `connect` finishes the connection's open dialog. */
export async function doMainJob(product, visit, connect) {
  const page = await visit('/', { locale: 'en-GB' });
  await see(page, 'Ainda não há administrador');
  await expectAccessible(page);

  await page.goto(`/setup#${setupToken()}`);
  const account = { 'E-mail': 'ester@example.test', Senha: PASSWORD };
  await fill(page, { 'Nome da empresa': 'Loja Azul', 'Seu nome': 'Ester Lima', ...account });
  await press(page, 'Criar conta e entrar');
  await see(page, 'Conecte um canal');
  await press(page, 'Sua conta');
  await page.getByRole('menuitem', { name: 'Sair' }).click();
  await page.waitForURL('**/login');
  await fill(page, account);
  await press(page, 'Entrar');

  await page.getByRole('link', { name: 'Ir para conexões' }).click();
  await press(page, 'Adicionar conexão');
  await fill(page, { Nome: 'Loja' });
  const phone = await visit(product.phoneUrl);
  await press(phone, 'Aparelhos');
  await connect(page, phone);
  await page.getByRole('cell', { name: 'Conectado', exact: true }).waitFor();

  await goTo(page, 'Atendimentos');
  await page.getByRole('tab', { name: 'Aguardando 0' }).click();
  await see(page, 'Ninguém aguardando');
  await press(phone, 'Conversa');
  await reply(phone, 'Tem a azul?');
  await see(page, 'Tem a azul?');
  await page.getByRole('tab', { name: 'Aguardando 1' }).waitFor();
  await expectAccessible(page);

  await press(page, 'Aceitar');
  await threadOf(page).waitFor();
  await reply(page, 'Temos sim!');
  await see(phone.getByRole('log'), 'Temos sim!');
  await threadOf(page)
    .getByRole('img', { name: /Entregue|Lida/ })
    .waitFor();
  expect(await bubblesIn(page)).toEqual(['Tem a azul?', 'Ester Lima:\nTemos sim!']);
  await page.getByText('Não lidas:').waitFor({ state: 'detached' });
  await expectAccessible(page);
  await press(page, 'Usar tema escuro');
  await expectAccessible(page);

  await press(page, 'Resolver');
  await page.getByRole('tab', { name: 'Resolvidos 1' }).click();
  await page.getByRole('link', { name: /Marina Duarte/ }).click();
  await press(page, 'Reabrir');
  await press(page, 'Devolver à fila');
  await page.getByRole('tab', { name: 'Aguardando 1' }).waitFor();
}
