import fs from 'node:fs';
import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { secondPhoneOf } from '../support/secondPhone.ts';
import { expectAccessible, press, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await givenShop(product, { name: 'Loja' });

it('walks an admin through the test of a number, across a reload, to a report that can be copied and saved', async () => {
  const { does } = secondPhoneOf(product, shop);
  const page = await signInAs(await shop.user({ profile: 'admin' }), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const dialog = page.getByRole('dialog');
  async function open() {
    await page.goto('/connections');
    await press(page, 'Testar este número: Loja');
  }
  async function answer(question, button) {
    await see(dialog, question);
    await press(dialog, button);
  }

  await open();
  await answer('Pegue um segundo celular', 'Iniciar teste');
  const code = await dialog.getByText(/^TEST-/).textContent();
  await expectAccessible(page);
  await does.textIn(code);
  await answer('A resposta do Balcão apareceu', 'Sim');
  await answer('Abra a conversa', 'Nada aconteceu');
  await see(dialog, /Não chegou ao Balcão\. As confirmações de leitura podem estar desligadas/);

  await open();
  await answer('ficaram azuis', 'Sim');
  await does.editIn();
  await answer('A resposta do Balcão mudou', 'Pular');
  await does.pictureIn();
  await answer('faixas coloridas', 'Sim');
  await does.voiceIn();
  await answer('três notas', 'Sim');
  await see(dialog, 'Passaram: 9. Falharam: 1.');
  await expectAccessible(page);

  const { report } = await shop.admin.get(`/whatsapp/${shop.line.id}/test`);
  await press(dialog, 'Copiar: Relatório');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(report);
  const saving = page.waitForEvent('download');
  await dialog.getByRole('link', { name: 'Baixar' }).click();
  expect(fs.readFileSync(await (await saving).path(), 'utf8')).toBe(report);

  await press(dialog, 'Testar de novo');
  await press(dialog, 'Parar teste');
  await see(dialog, 'parou antes do fim');
  await shop.admin.delete(`/whatsappsession/${shop.line.id}`);
  await see(dialog, 'Este número não está conectado');
  await see(dialog, 'Status: DISCONNECTED');
  expect(await dialog.getByRole('button', { name: 'Testar de novo' }).isDisabled()).toBe(true);
});
