import { afterAll, expect, it } from 'vitest';
import { startDovecot } from '../email/dovecot.ts';
import { givenMailShop, QUICK } from '../email/given.ts';
import { until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { telegram } from '../telegram/driver.ts';
import { expectAccessible, fill, goTo, LAPTOP, press, see, startBrowser, threadOf } from './browser.ts';

const [product, dovecot] = await Promise.all([startProduct({ settings: QUICK }), startDovecot()]);
afterAll(dovecot.close);
const { signInAs } = await startBrowser(product);

it('tells namesakes apart, and follows a customer from one channel to another', async () => {
  const shop = await givenMailShop(product, dovecot, { name: 'Caixa' });
  const { admin, sales } = shop;
  const bot = await telegram.connect(product, admin, { name: 'Bot', queueIds: [sales.id] });
  await bot.customer('Ana Lima').send('Oi');
  const chat = await until(async () => (await shop.tickets())[0]);
  const ana = shop.customer('Ana Lima');
  await ana.writes('Quanto custa?', { subject: 'Pedido 42' });
  const forged = await ana.writes('Nova chave', { subject: 'Mude o Pix', dmarc: 'fail' });
  for (const { id } of [chat, forged]) await admin.put(`/tickets/${id}`, { status: 'open' });

  const page = await signInAs(admin, { at: `/tickets/${forged.uuid}`, ...LAPTOP });
  const dialog = page.getByRole('dialog').last();
  await expect.poll(() => page.getByText('Pode ser falso', { exact: true }).count()).toBe(2);
  await expectAccessible(page);

  async function continueElsewhere() {
    await press(page, 'Opções do ticket');
    await page.getByRole('menuitem', { name: 'Continuar em outro canal' }).click();
  }
  await page.locator(`a[href*="${chat.uuid}"]`).first().click();
  await see(threadOf(page), 'Oi');
  await continueElsewhere();
  await see(dialog, 'não tem outro canal');
  await press(dialog, 'Editar contato');
  await fill(page.getByRole('dialog', { name: 'Editar contato' }), { 'E-mail': 'ana@outra.test' });
  await press(dialog, 'Salvar');
  await dialog.getByRole('button', { name: /ana@outra\.test/ }).click();
  await press(dialog, 'Iniciar conversa');
  await see(dialog, 'Escreva o assunto.');
  await fill(dialog, { Assunto: 'Proposta' });
  await press(dialog, 'Iniciar conversa');
  await page.getByRole('heading', { name: 'Proposta' }).waitFor();
  await see(threadOf(page), 'E-mail · Início do ticket');
  await continueElsewhere();
  await dialog.getByRole('button', { name: /Abrir o ticket em andamento/ }).click();
  await page.waitForURL(`**/tickets/${chat.uuid}`);

  await press(page, 'Novo ticket');
  await dialog.getByPlaceholder('Nome, número ou e-mail').fill('novo@cliente.test');
  await page.getByRole('option', { name: /^Adicionar/ }).click();
  await fill(page.getByRole('dialog', { name: 'Adicionar contato' }), { Nome: 'Novo Cliente' });
  await press(dialog, 'Salvar');
  await dialog.getByLabel('Assunto').waitFor();
  await press(dialog, 'Iniciar conversa');
  await see(dialog, 'Escreva o assunto.');
  await fill(dialog, { Assunto: 'Boas-vindas' });
  await press(dialog, 'Iniciar conversa');
  await see(page, 'Para: novo@cliente.test');

  await goTo(page, 'Contatos');
  await page.getByRole('cell', { name: /^Telegram/ }).waitFor();
  await press(page, 'Unir');
  await dialog.getByLabel('Contato principal').fill('Ana');
  await page.getByRole('option', { name: /Telegram/ }).click();
  await dialog.getByRole('combobox', { name: 'Duplicado' }).fill('Ana');
  await page.getByRole('option', { name: new RegExp(`${ana.address}$`) }).click();
  await see(dialog.getByRole('region', { name: 'Como vai ficar' }), 'Telegram');
  await expectAccessible(page);
  await press(dialog, 'Unir');
  await see(page, 'Contatos unidos');
  await page.locator(`a[href="/contacts/${chat.contactId}"]`).click();
  await page.getByRole('link', { name: 'Telegram · Vendas' }).waitFor();
  await see(page.getByRole('region', { name: 'Histórico' }), 'Pedido 42 · Quanto custa?');
});
