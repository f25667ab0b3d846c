import fs from 'node:fs';
import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import {
  DEVICES,
  expectAccessible,
  fill,
  goTo,
  LAPTOP,
  PHONE,
  press,
  REFUSED_CALL,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';
import { withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { visit, signInAs } = await startBrowser(product);
const shop = await withSharedLogins(await givenShop(product));
const lia = await shop.user({ name: 'Lia', queueIds: [shop.sales.id] });
for (const name of ['Ana', 'Bia']) {
  const { ticket } = await shop.attending('Oi', name);
  await shop.agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
}

const cardOf = (page, section, name) =>
  page.getByRole('region', { name: section }).getByRole('button', { name });

it('shows a new wait on the wall, and reassigns it by dragging or, on a phone, by a button', async () => {
  const page = await signInAs(shop.admin, LAPTOP);
  await goTo(page, 'Relatórios', 'Supervisão');
  await see(cardOf(page, 'Filas', 'Vendas'), '0');
  const ticket = await shop.customer('Cid').write('Alguém aí?');
  await cardOf(page, 'Filas', /Vendas 1 aguardando/).waitFor();
  await expectAccessible(page);

  await page.getByRole('article').hover();
  await page.mouse.down();
  const target = await cardOf(page, 'Atendentes', 'Lia').boundingBox();
  await page.mouse.move(target.x + 40, target.y + 20, { steps: 5 });
  await page.locator('[data-over=true]', { hasText: 'Lia' }).waitFor();
  await page.mouse.up();
  await cardOf(page, 'Atendentes', /Lia Offline 1 atendendo/).waitFor();
  expect(await shop.admin.get(`/tickets/${ticket.id}`)).toMatchObject({ userId: lia.id, status: 'open' });
  await page.getByLabel('Atendente', { exact: true }).selectOption('Rui');
  await see(page, 'Nenhum ticket aqui');

  const phone = await signInAs(shop.admin, PHONE);
  await goTo(phone, 'Relatórios', 'Supervisão');
  await cardOf(phone, 'Atendentes', 'Lia').click();
  await expectAccessible(phone);
  await press(phone, 'Transferir Cid');
  await phone.getByRole('dialog').getByLabel(/fila/i).selectOption('Vendas');
  await press(phone.getByRole('dialog'), 'Transferir');
  await cardOf(page, 'Filas', /Vendas 1 aguardando/).waitFor();
});

it.each(DEVICES)(
  'opens the conversations behind a figure, and exports them, on a %s',
  async (_name, device) => {
    const page = await signInAs(shop.admin, device);
    const dialog = page.getByRole('dialog');
    await goTo(page, 'Relatórios', 'Dashboard');
    await page.getByRole('link', { name: 'Resolvidos: 2' }).first().click();
    await see(dialog, /\b2\b/);
    await expect
      .poll(() => dialog.getByRole('table').getByRole('link').allTextContents())
      .toEqual(['Bia', 'Ana']);
    await expectAccessible(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('link', { name: 'Exportar CSV' }).click(),
    ]);
    expect(
      fs
        .readFileSync(await download.path(), 'utf8')
        .trim()
        .split('\n'),
    ).toHaveLength(3);
    await press(dialog, 'Filtrar');
    await press(dialog, 'Motivo');
    await fill(dialog, { Valor: 'nenhum assim' });
    await dialog.getByRole('table').waitFor({ state: 'detached' });
    await press(dialog, 'Tirar a condição: Motivo');
    await dialog.getByRole('link', { name: 'Ana' }).click();
    await see(threadOf(page), 'Oi');
  },
);

it('turns the weekly summary off, and says so of a stop link that is not one', async () => {
  const page = await signInAs(shop.admin, LAPTOP);
  await goTo(page, 'Relatórios');
  await page.getByLabel('Resumo semanal por e-mail').click();
  await expect.poll(() => shop.admin.get('/weekly-summary')).toMatchObject({ isWanted: false });

  const reader = await visit('/weekly-summary#1.cut', { ...PHONE, expected: REFUSED_CALL });
  await press(reader, 'Parar de receber');
  await reader.getByRole('alert').waitFor();
  await expectAccessible(reader);
});
