import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, see, startBrowser } from './browser.ts';
import { listed, withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

function keysOf(page) {
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  return {
    keyboard,
    dialog,
    closed: () => dialog.waitFor({ state: 'detached' }),
    onTicketOf: (name) => page.getByRole('heading', { name }).waitFor(),
    async command(typed, option) {
      await keyboard.press('Control+k');
      await keyboard.type(typed);
      await page.getByRole('option', { name: option, selected: true }).waitFor();
      await keyboard.press('Enter');
    },
  };
}

it('lets an agent accept, reply, snooze, transfer, resolve and start a ticket without a mouse', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const [ana, bia, cid] = ['Ana', 'Bia', 'Cid'].map((name) => shop.customer(name));
  for (const customer of [ana, bia, cid]) await customer.write('Olá');
  const ticketOf = async (customer) => (await customer.tickets())[0];
  const page = await signInAs(shop.agent);
  const { keyboard, dialog, closed, onTicketOf, command } = keysOf(page);
  await page.getByRole('tab', { name: 'Aguardando 3' }).waitFor();

  await keyboard.press('a');
  await onTicketOf('Ana');
  await keyboard.press('Escape');
  await keyboard.press('r');
  await keyboard.type('teste sem atalhos?');
  await keyboard.press('Enter');
  await expect.poll(ana.inbox).toEqual([expect.stringMatching(/(^|\n)teste sem atalhos\?$/)]);

  await command('aguard', 'Ver Aguardando');
  await expect.poll(() => listed(page)).toEqual(['Cid', 'Bia']);
  await keyboard.press('Alt+ArrowDown');
  await keyboard.press('Alt+ArrowDown');
  await keyboard.press('Enter');
  await onTicketOf('Bia');
  await expect.poll(() => listed(page)).toEqual(['Bia', 'Ana']);
  await keyboard.press('Alt+ArrowDown');
  await onTicketOf('Ana');

  await keyboard.press('Escape');
  await keyboard.press('s');
  await dialog.waitFor();
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await closed();
  expect(await ticketOf(ana)).toMatchObject({ isSnoozed: true, snoozedUntil: expect.any(String) });

  await keyboard.press('Alt+ArrowDown');
  await onTicketOf('Bia');
  await keyboard.press('Escape');
  await keyboard.press('t');
  await dialog.getByRole('combobox', { name: 'Usuário' }).waitFor();
  await keyboard.type('Est');
  await page.getByRole('option', { name: 'Ester' }).waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await closed();
  expect(await ticketOf(bia)).toMatchObject({ userId: shop.admin.id });

  await command('Cid', 'Cid');
  await onTicketOf('Cid');
  await keyboard.press('e');
  await expect.poll(() => ticketOf(cid)).toMatchObject({ status: 'closed' });
  await page.waitForURL('**/tickets');

  await keyboard.press('n');
  await dialog.getByLabel('Contato').waitFor();
  await keyboard.type('Cid');
  await page.getByRole('option', { name: 'Cid' }).first().waitFor();
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await closed();
  await onTicketOf('Cid');
  expect(await cid.tickets()).toMatchObject([
    { status: 'open', userId: shop.agent.id },
    { status: 'closed' },
  ]);
});

it('goes to any screen from the palette, lists the shortcuts, and turns single keys off', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const page = await signInAs(shop.admin);
  const { keyboard, dialog, closed, command } = keysOf(page);
  await see(page, 'Nenhum ticket em andamento');

  await command('configuracoes', 'Geral');
  await page.waitForURL('**/settings');
  await keyboard.press('Control+k');
  await expectAccessible(page);
  await keyboard.press('Escape');

  await keyboard.press('?');
  await dialog.getByLabel('Usar atalhos de uma tecla').press('Space');
  await expectAccessible(page);
  await keyboard.press('Escape');
  await closed();
  await page.reload();
  await page.getByRole('heading', { name: 'Configurações' }).waitFor();
  await keyboard.press('n');
  expect(page.url()).toMatch(/settings$/);
  await command('novo', 'Novo ticket');
  await page.getByRole('dialog', { name: 'Novo ticket' }).waitFor();
});
