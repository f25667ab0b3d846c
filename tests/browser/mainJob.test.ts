import { setupToken } from '@balcao/core';
import { expect, it } from 'vitest';
import { PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { bubblesIn, expectAccessible, fill, press, reply, see, startBrowser, threadOf } from './browser.ts';

const product = await startProduct();
const { visit } = await startBrowser(product);

/** Drops a picture on the phone page, so that the code is read as it was drawn. */
const scan = (phone, picture: Buffer) =>
  phone.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'qr.png', { type: 'image/png' }));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [...picture],
  );

it('goes from an empty install to a resolved conversation', async () => {
  const page = await visit('/', { locale: 'en-GB' });
  await see(page, 'Ainda não há administrador');
  await expectAccessible(page);

  await page.goto(`/setup#${setupToken()}`);
  const account = { 'E-mail': 'ester@example.test', Senha: PASSWORD };
  await fill(page, { 'Nome da empresa': 'Loja Azul', 'Seu nome': 'Ester Lima', ...account });
  await press(page, 'Criar conta e entrar');
  await see(page, 'Conecte um WhatsApp');
  await press(page, 'Sua conta');
  await page.getByRole('menuitem', { name: 'Sair' }).click();
  await page.waitForURL('**/login');
  await fill(page, account);
  await press(page, 'Entrar');

  await page.getByRole('link', { name: 'Ir para conexões' }).click();
  await press(page, 'Adicionar conexão');
  await fill(page, { Nome: 'Loja' });
  await press(page, 'Salvar');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await expectAccessible(page);

  const phone = await visit(product.phoneUrl);
  await press(phone, 'Aparelhos');
  await scan(phone, await page.getByRole('img', { name: 'QR code' }).screenshot());
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByRole('cell', { name: 'Conectado', exact: true }).waitFor();

  await page.getByRole('link', { name: 'Atendimentos' }).click();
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
});
