import { query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenShop, newNumber } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import {
  expectAccessible,
  fill,
  press,
  REFUSED_CALL,
  reply,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';
import { chooseOption, listed, openRow, openTab, rowOf, withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

const openShop = async () => withSharedLogins(await givenShop(product));
const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

it('starts a ticket with a new contact, and explains each refusal', async () => {
  const shop = await openShop();
  const support = await shop.queue({ name: 'Suporte' });
  const denise = await shop.user({ name: 'Denise', queueIds: [shop.sales.id, support.id] });
  const { ticket: held } = await shop.attending('Olá', 'Caio Brandão');
  const page = await signInAs(denise, { expected: REFUSED_CALL });
  const dialog = page.getByRole('dialog', { name: 'Novo ticket' });
  async function start() {
    await dialog.getByLabel('Fila').selectOption('Suporte');
    await press(dialog, 'Iniciar conversa');
  }

  await press(page, 'Novo ticket');
  expect(await dialog.getByRole('button', { name: 'Iniciar conversa' }).isDisabled()).toBe(true);
  await fill(dialog, { Contato: 'Caio' });
  await page.getByRole('option', { name: 'Caio Brandão' }).click();
  await press(dialog, 'Iniciar conversa');
  await see(dialog.getByRole('alert'), 'Selecione uma fila');
  await start();
  await see(dialog, 'Rui está atendendo este contato, na fila Vendas.');
  await expectAccessible(page);

  const [nobody] = await query(sql`
    INSERT INTO contacts (company_id, name, number, created_at, updated_at)
    VALUES (${shop.companyId}, 'Engano', '5511977770000', now(), now()) RETURNING id`);
  await page.goto(`/tickets?newFor=${nobody.id}`);
  await start();
  await see(dialog, 'não está no WhatsApp');

  const number = newNumber();
  await page.goto(`/tickets?new=${number}&name=Lia Prado`);
  await press(page, 'Salvar');
  await start();
  await reply(page, 'Bom dia');
  await expect.poll(() => product.whatsapp.received(number).length).toBe(1);

  const own = page.url();
  await page.goto(`/tickets?new=${number}`);
  await start();
  await page.waitForURL(own);
  expect((await shop.admin.get(`/tickets/${held.id}`)).userId).toBe(shop.agent.id);

  await shop.agent.put(`/tickets/${held.id}`, { status: 'closed' });
  await page.goto(`/tickets?newFor=${held.contactId}`);
  await start();
  await see(threadOf(page), 'Olá');
});

it('peeks without reading, transfers, and tells who was on a deleted ticket', async () => {
  const shop = await openShop();
  const support = await shop.queue({ name: 'Suporte' });
  const { customer, ticket } = await shop.attending('Meu pedido atrasou');
  const stored = () => shop.admin.get(`/tickets/${ticket.id}`);
  const boss = await signInAs(shop.admin);
  await press(boss, 'Espiar Conversa');
  await see(threadOf(boss), 'Meu pedido atrasou');
  await customer.send('Alguém aí?');
  await see(threadOf(boss), 'Alguém aí?');
  expect(await boss.getByRole('dialog').getByRole('textbox').count()).toBe(0);
  expect(await threadOf(boss).getByRole('button').count()).toBe(0);
  await expectAccessible(boss);
  await press(boss, 'Fechar');
  expect(await stored()).toMatchObject({ unreadMessages: 2 });

  const page = await signInAs(shop.agent);
  await openRow(page, customer.name);
  expect(await page.getByRole('button', { name: 'Espiar Conversa' }).count()).toBe(0);
  await press(page, 'Transferir');
  await page.getByRole('dialog').getByLabel('Fila', { exact: true }).selectOption('Suporte');
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Transferir');
  await see(page, 'Ticket transferido.');
  expect(await stored()).toMatchObject({ status: 'pending', userId: null, queueId: support.id });
  expect(await page.getByText('saiu das suas filas').count()).toBe(0);

  await boss.goto(`/tickets/${ticket.uuid}`);
  await press(boss, 'Transferir');
  await boss.getByRole('combobox', { name: 'Usuário' }).fill('RUÍ');
  await boss.getByRole('option', { name: 'Rui' }).click();
  await press(boss.getByRole('dialog'), 'Transferir');
  await openRow(page, customer.name);
  await openRow(boss, customer.name);
  await chooseOption(boss, 'Excluir ticket');
  await press(boss, 'Excluir');
  await see(page, 'O ticket em que você estava foi excluído.');
  await see(boss, 'Ticket excluído.');
  await expect.poll(() => listed(boss)).toEqual([]);
});

it('tags a ticket, and keeps filtered lists right as tickets change', async () => {
  const shop = await openShop();
  const support = await shop.queue({ name: 'Suporte' });
  const { ticket: ana } = await shop.attending('Oi', 'Ana');
  const { ticket: bia } = await shop.attending('Oi', 'Bia');
  const page = await signInAs(shop.admin);
  async function filter(button, option) {
    await press(page, button);
    await page.getByRole('menuitemcheckbox', { name: option }).click();
    await page.keyboard.press('Escape');
  }

  await openRow(page, 'Ana');
  await press(page, 'Dados do contato');
  for (const name of ['Urgente', 'Atacado', 'Engano']) {
    await fill(page, { 'Adicionar tag': name });
    await page.getByRole('option', { name: `Criar “${name}”` }).click();
  }
  await see(rowOf(page, 'Ana'), '+1');
  await expectAccessible(page);
  await press(page, 'Remover Engano');
  await see(rowOf(page, 'Ana'), 'Urgente');
  await rowOf(page, 'Ana').getByText('+1').waitFor({ state: 'detached' });

  await press(page, 'Filtrar');
  await filter('Tag', 'Urgente');
  await expect.poll(() => listed(page)).toEqual(['Ana']);
  const { tags } = await shop.admin.get(`/tickets/${ana.id}`);
  await shop.admin.post('/tags/sync', { ticketId: bia.id, tags });
  await expect.poll(() => listed(page)).toEqual(['Bia', 'Ana']);
  await filter('Atendente', 'Rui');
  await shop.admin.put(`/tickets/${bia.id}`, { userId: shop.admin.id, queueId: support.id });
  await expect.poll(() => listed(page)).toEqual(['Ana']);
  await filter('Fila', 'Suporte');
  await page.keyboard.press('Escape');
  await press(page, 'Limpar filtros');
  await expect.poll(() => listed(page)).toEqual(['Bia', 'Ana']);
});

it('finds a message, opens its ticket there, and leads on to the other tickets of the contact', async () => {
  const shop = await openShop();
  const { customer, ticket: earlier } = await shop.attending('Preciso do ORÇAMENTO da revisão');
  for (let line = 1; line < 30; line++) await customer.send(`Linha ${line}.`);
  await customer.write('Obrigado');
  await shop.agent.put(`/tickets/${earlier.id}`, { status: 'closed' });
  const later = await customer.write('Voltei');
  const [sought] = await shop.messagesIn(earlier);
  const page = await signInAs(shop.agent);

  await openTab(page, 'Busca');
  await fill(page, { Buscar: 'orcamento' });
  await expect.poll(() => page.getByRole('article').locator('mark').allTextContents()).toEqual(['ORÇAMENTO']);
  await expectAccessible(page);
  await page.getByRole('link', { name: customer.name }).click();
  await page.waitForURL(`**/tickets/${earlier.uuid}*`);
  expect(await page.getByRole('link', { name: customer.name }).getAttribute('href')).toContain(
    `?message=${sought.id}`,
  );
  const found = threadOf(page).getByText('Preciso do ORÇAMENTO');
  await expect.poll(async () => (await found.boundingBox())?.y).toBeGreaterThan(96);
  await shop.customer('Lia').send('Um orçamento, por favor');
  await expect.poll(() => listed(page)).toEqual(['Lia', customer.name]);
  await fill(page, { Buscar: later.protocol });
  await expect.poll(() => listed(page)).toEqual([customer.name]);

  await press(page, 'Dados do contato');
  await page.getByRole('complementary').getByRole('link', { name: 'Voltei' }).click();
  await page.waitForURL(`**/tickets/${later.uuid}`);
});

it('assigns, tags and resolves many at once, and names the one that was refused', async () => {
  const shop = await openShop();
  const urgent = await shop.admin.post('/tags', { name: 'Urgente' });
  const tickets = [];
  for (const name of ['Ana', 'Bia', 'Cid', 'Dora']) tickets.push(await shop.customer(name).write('Oi'));
  const page = await signInAs(shop.agent, { expected: REFUSED_CALL });
  const dialog = page.getByRole('dialog');

  await openTab(page, 'Aguardando');
  await page.getByLabel('Selecionar Dora').click();
  await page.getByLabel('Selecionar Bia').click({ modifiers: ['Shift'] });
  await expectAccessible(page);
  await press(page, 'Atribuir: 3 tickets');
  await shop.admin.put(`/tickets/${tickets[2].id}`, { userId: shop.admin.id });
  await press(dialog, 'Atribuir');
  await see(dialog, 'Concluídos: 2 de 3');
  await see(dialog, 'Cid');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => listed(page)).toEqual(['Ana']);

  await openTab(page, 'Atendendo');
  for (const task of ['Adicionar tag', 'Resolver']) {
    await page.getByRole('button', { name: /^(Meus|Todos os) tickets/ }).click();
    await page.getByRole('menuitem', { name: 'Selecionar vários' }).click();
    await page.getByLabel('Selecionar todos os carregados').first().click();
    await press(page, `${task}: 2 tickets`);
    if (task !== 'Resolver') await dialog.getByLabel('Tag', { exact: true }).selectOption('Urgente');
    await press(dialog, task);
    await dialog.waitFor({ state: 'detached' });
  }
  const { tickets: resolved } = await shop.agent.get(`/tickets?status=closed&tags=[${urgent.id}]`);
  expect(resolved.map(({ contact }) => contact.name).toSorted()).toEqual(['Bia', 'Dora']);
});

it('snoozes and wakes a ticket, and resolves it with a reason from the settings', async () => {
  const shop = await openShop();
  const { customer, ticket } = await shop.attending();
  const stored = () => shop.admin.get(`/tickets/${ticket.id}`);
  const page = await signInAs(shop.admin, { at: '/settings', expected: REFUSED_CALL });
  const dialog = page.getByRole('dialog');
  await openTab(page, 'Motivos de encerramento');
  await press(page, 'Adicionar motivo');
  await fill(page, { Nome: 'Venda concluída' });
  await press(page, 'Salvar');
  await see(page.getByRole('table'), 'Venda concluída');

  await page.goto(`/tickets/${ticket.uuid}`);
  await press(page, 'Adiar');
  await fill(dialog, { 'Outra data e hora': '2020-01-01T09:00' });
  await press(dialog, 'Adiar');
  await see(dialog, 'Escolha um horário no futuro.');
  await expectAccessible(page);
  await fill(dialog, { 'Outra data e hora': '2099-01-01T09:00' });
  await press(dialog, 'Adiar');
  await openTab(page, 'Adiados 1');
  expect(await stored()).toMatchObject({ snoozedUntil: '2099-01-01T12:00:00.000Z' });
  await openRow(page, customer.name);
  await press(page, 'Retomar');
  await see(page, 'Nada adiado');

  await press(page, 'Adiar');
  await page.getByRole('menuitem', { name: 'O cliente escrever' }).click();
  await see(rowOf(page, customer.name), 'Adiado até o cliente escrever');
  await customer.send('Fechado, vou levar');
  await see(page, 'Nada adiado');

  await openTab(page, 'Atendendo 1');
  await openRow(page, customer.name);
  await press(page, 'Resolver');
  await dialog.getByLabel('Venda concluída').check();
  await expectAccessible(page);
  await press(dialog, 'Resolver');
  await openTab(page, 'Resolvidos 1');
  expect(JSON.stringify(await shop.admin.get(`/tickets/${ticket.id}/timeline`))).toContain('Venda concluída');
});

it('sorts by the longest wait, and marks a row as its reply target nears and passes', async () => {
  const shop = await openShop();
  await shop.admin.put(`/queue/${shop.sales.id}`, { replyTarget: 40 });
  for (const [name, minutes] of [
    ['Ana', 35],
    ['Bia', 50],
    ['Cid', 5],
  ]) {
    product.clock.set(minutesAgo(minutes));
    await shop.customer(name).write('Oi', { sentAt: minutesAgo(minutes) });
  }
  product.clock.reset();
  const page = await signInAs(shop.agent);
  await openTab(page, 'Aguardando');
  await press(page, 'Filtrar');
  await page.getByLabel('Maior espera primeiro').check();
  await page.keyboard.press('Escape');
  await expect.poll(() => listed(page)).toEqual(['Bia', 'Ana', 'Cid']);
  await see(rowOf(page, 'Bia'), 'Atrasado');
  await see(rowOf(page, 'Ana'), 'Perto da meta');
  const colours = () =>
    page
      .getByRole('article')
      .evaluateAll((rows) => new Set(rows.map((row) => getComputedStyle(row).backgroundColor)).size);
  expect(await colours()).toBe(3);
  await expectAccessible(page);

  await page.clock.setFixedTime(Date.now() + 10 * 60_000);
  await see(rowOf(page, 'Ana'), 'Atrasado');
  expect(await colours()).toBe(2);
});
