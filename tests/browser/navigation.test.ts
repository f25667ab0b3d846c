import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import {
  DEVICES,
  expectAccessible,
  fill,
  goTo,
  LAPTOP,
  press,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';
import { listed, openRow, rowOf, withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await withSharedLogins(await givenShop(product));
await shop.attending('Oi', 'Ana');
await shop.attending('Oi', 'Bia');

it('has few sections, and finds a setting by a word of it', async () => {
  const page = await signInAs(shop.admin, LAPTOP);
  const sections = page.getByRole('navigation', { name: 'Menu principal' }).getByRole('link');
  await expect
    .poll(() => sections.allTextContents())
    .toEqual([
      'Atendimentos',
      'Contatos',
      'Vendas',
      'Campanhas',
      'Automação',
      'Concessionária',
      'Equipe',
      'Relatórios',
      'Configurações',
    ]);
  await page.getByRole('button', { name: 'Volume' }).hover();
  await see(page, /^Volume$/);

  await goTo(page, 'Configurações');
  await fill(page, { 'Buscar configuração': 'xyz' });
  await see(page.getByRole('status'), 'xyz');
  await fill(page, { 'Buscar configuração': 'codigo do pais' });
  await page.getByRole('link', { name: 'Código do país' }).click();
  await expect.poll(async () => (await page.getByLabel('Código do país').boundingBox()).y).toBeLessThan(720);
  await expectAccessible(page);
  await fill(page, { 'Buscar configuração': 'logo' });
  await page.keyboard.press('Enter');
  await page.waitForURL('**/branding');
});

it('docks the contact beside the chat, and names a connection only where there are two', async () => {
  const page = await signInAs(shop.admin, LAPTOP);
  await openRow(page, 'Ana');
  await press(page, 'Dados do contato');
  const panel = await page.getByRole('complementary').boundingBox();
  const thread = await threadOf(page).boundingBox();
  expect(thread.x + thread.width).toBeLessThanOrEqual(panel.x);
  expect(thread.width).toBeGreaterThan(560);
  for (const action of ['Transferir', 'Resolver'])
    expect(await page.getByRole('button', { name: action, exact: true }).innerText()).toBe(action);
  await expectAccessible(page);

  expect(await rowOf(page, 'Ana').textContent()).not.toContain(shop.line.name);
  await shop.admin.post('/whatsapp', { name: 'Segunda' });
  await see(rowOf(page, 'Ana'), shop.line.name);
});

it.each(DEVICES)('saves a filter as a view that colleagues can open, on a %s', async (name, device) => {
  const page = await signInAs(shop.admin, device);
  await press(page, 'Filtrar');
  await press(page, 'Nome do contato');
  await fill(page, { Valor: 'bia' });
  await expect.poll(() => listed(page)).toEqual(['Bia']);
  await expectAccessible(page);
  await press(page, 'Salvar como visão');
  await fill(page, { Nome: `Só a Bia, ${name}` });
  await page.getByLabel('Compartilhar com a equipe').check();
  await press(page, 'Salvar');
  await see(page, 'Visão salva.');

  const colleague = await signInAs(shop.agent, device);
  await expect.poll(() => listed(colleague)).toEqual(['Bia', 'Ana']);
  await press(colleague, 'Meus tickets');
  await colleague.getByRole('menuitemradio', { name: `Só a Bia, ${name}` }).click();
  await expect.poll(() => listed(colleague)).toEqual(['Bia']);
});
