import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, press, reply, see, startBrowser, threadOf } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await givenShop(product, { isOfficial: true });

const choose = (within, label: string) =>
  within.getByLabel('Modelo', { exact: true }).selectOption({ label });

it('offers templates past the window, the time left within it, and templates for schedules and campaigns', async () => {
  const lia = shop.customer('Lia Torres');
  const ticket = await lia.write('Tem a azul?', {
    sentAt: new Date(Date.now() - 25 * 3_600_000).toISOString(),
  });
  const ester = await shop.user({ profile: 'admin' });
  await ester.put(`/tickets/${ticket.id}`, { status: 'open' });
  const page = await signInAs(ester);
  const dialog = page.getByRole('dialog');
  await page.getByRole('link', { name: /Lia Torres/ }).click();
  await see(page, 'O cliente não escreveu nas últimas 24 horas');
  await page.getByRole('textbox', { name: 'Mensagem' }).waitFor({ state: 'detached' });

  await press(page, 'Enviar modelo');
  await choose(dialog, 'retomar_atendimento (pt_BR) · Utilidade');
  await press(dialog, 'Enviar');
  await see(dialog, 'Preencha as variáveis abaixo');
  await fill(dialog, { 'Variável 1': 'Lia' });
  await see(dialog.getByRole('region', { name: 'Prévia do modelo' }), 'Olá, Lia! Podemos');
  await expectAccessible(page);
  await press(dialog, 'Enviar');
  await see(threadOf(page), 'Utilidade, cobrada');

  await lia.send('Podemos');
  await see(page, /Resposta livre por mais 23 h 5\d min/);
  await reply(page, 'Temos');
  await expect
    .poll(lia.inbox)
    .toEqual([expect.stringContaining('Olá, Lia!'), expect.stringContaining('Temos')]);

  await page.goto('/schedules');
  await press(page, 'Novo agendamento');
  await dialog.getByLabel('Contato').fill('Lia');
  await page.getByRole('option', { name: /Lia Torres/ }).click();
  await dialog.getByLabel('Conexão').selectOption({ label: shop.line.name });
  await choose(dialog, 'retomar_atendimento (pt_BR) · Utilidade');
  await fill(dialog, { 'Variável 1': '{{firstName}}' });
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });
  expect((await shop.admin.get('/schedules')).schedules).toMatchObject([
    { template: { values: { 1: '{{firstName}}' } } },
  ]);

  await page.goto('/campaigns');
  await press(page, 'Nova campanha');
  await fill(dialog, { Nome: 'Revisão' });
  await dialog.getByLabel('Conexão').selectOption({ label: shop.line.name });
  await see(dialog, 'A Meta limita a 250 clientes por dia');
  await choose(dialog, 'oferta_da_semana (pt_BR) · Marketing');
  await fill(dialog, { 'Variável 1': '{nome}', 'Variável 2': 'R$ 99' });
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });
  expect((await shop.admin.get('/campaigns')).records).toMatchObject([
    { template: { name: 'oferta_da_semana' } },
  ]);
});
