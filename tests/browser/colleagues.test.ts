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
  see,
  startBrowser,
  threadOf,
} from './browser.ts';
import { chooseOption, openRow, openTab, withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await withSharedLogins(await givenShop(product));

it('calls a colleague with @, whose notification opens the ticket', async () => {
  const { customer, ticket } = await shop.attending('Oi', 'Ana');
  const colleague = await signInAs(shop.admin, PHONE);
  const page = await signInAs(shop.agent, LAPTOP);
  await openRow(page, 'Ana');
  await page.getByText('Nota', { exact: true }).click();
  await page.keyboard.type('Dá desconto, @es');
  await page.getByRole('option', { name: 'Ester' }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await press(page, 'Salvar nota');
  await see(threadOf(page), '@Ester');

  await colleague.getByRole('button', { name: /^Notificações/ }).click();
  await see(colleague, 'Rui mencionou você');
  await expectAccessible(colleague);
  await colleague.getByRole('link', { name: /Rui mencionou você/ }).click();
  await colleague.waitForURL(`**/tickets/${ticket.uuid}*`);
  await see(threadOf(colleague), 'Dá desconto');
  expect(customer.inbox()).toEqual([]);
});

it.each(DEVICES)(
  'keeps tasks on the server, with those that the browser had, on a %s',
  async (_name, device) => {
    const user = await shop.user();
    const page = await signInAs(user, device);
    const kept = [{ id: 'a', text: 'Pedir peça', isDone: false }];
    await page.evaluate(
      ([key, value]) => localStorage.setItem(key, value),
      [`tasks:${user.id}`, JSON.stringify(kept)],
    );
    await page.goto('/todolist');
    await page.getByRole('checkbox', { name: 'Pedir peça' }).click();
    await fill(page, { 'Nova tarefa': 'Ligar para o Caio' });
    await press(page, 'Com prazo ou responsável');
    await fill(page, { Prazo: '2020-01-01T09:00' });
    await page.getByLabel('Responsável', { exact: true }).selectOption('Rui');
    await press(page, 'Salvar');
    await see(page, 'Essa hora já passou');
    await expectAccessible(page);
    await fill(page, { Prazo: '2099-01-01T09:00' });
    await press(page, 'Salvar');
    await openTab(page, 'Dadas a colegas');
    await page.getByRole('checkbox', { name: 'Ligar para o Caio' }).waitFor();
    await expectAccessible(page);

    expect((await user.get('/tasks?whose=given')).tasks).toMatchObject([
      { userId: shop.agent.id, dueAt: '2099-01-01T12:00:00.000Z' },
    ]);
    expect((await user.get('/tasks?isDone=true')).tasks).toMatchObject([{ title: 'Pedir peça' }]);
  },
);

it('makes a macro, and runs it on a phone', async () => {
  const { customer, ticket } = await shop.attending('Obrigada', 'Bia Lima');
  const page = await signInAs(shop.admin, LAPTOP);
  await goTo(page, 'Configurações', 'Macros');
  await press(page, 'Adicionar macro');
  await fill(page, { Nome: 'Despedida' });
  await page.getByRole('combobox', { name: 'Passo 1' }).selectOption('Enviar mensagem');
  await fill(page, { Texto: 'Até logo, {{firstName}}!' });
  await press(page, 'Adicionar passo');
  await page.getByRole('combobox', { name: 'Passo 2' }).selectOption('Resolver');
  await expectAccessible(page);
  await press(page, 'Salvar');
  await see(page, 'Macro salva.');

  const phone = await signInAs(shop.agent, PHONE);
  await openRow(phone, 'Bia Lima');
  await chooseOption(phone, 'Macros');
  await see(phone, 'Despedida');
  await expectAccessible(phone);
  await phone.getByRole('button', { name: /Despedida/ }).click();
  await expect.poll(() => customer.inbox()).toEqual([expect.stringContaining('Até logo, Bia!')]);
  expect(await shop.admin.get(`/tickets/${ticket.id}`)).toMatchObject({ status: 'closed' });
});
