import { expect, it } from 'vitest';
import { csv } from '../contacts/sheets.ts';
import { givenShop } from '../support/given.ts';
import { pdf, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await givenShop(product);
await shop.admin.put('/settings/singleSession', { value: 'disabled' });

const choose = (within, name, buffer) =>
  within.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

it("schedules from a ticket in the company's time, and follows it on the calendar", async () => {
  const { customer, ticket } = await shop.attending('Olá', 'Fábio Rezende');
  const page = await signInAs(shop.agent, { at: `/tickets/${ticket.uuid}`, timezoneId: 'Asia/Tokyo' });
  const dialog = page.getByRole('dialog');
  await press(page, 'Opções do ticket');
  await page.getByRole('menuitem', { name: 'Agendamento' }).click();
  await fill(dialog, { Mensagem: 'Oi' });
  await press(dialog, 'Salvar');
  await see(dialog, 'Mensagem muito curta');
  await fill(dialog, { Mensagem: 'Revisão amanhã' });
  await press(dialog, 'Salvar');
  await see(page, 'Agendamento salvo');
  const [{ id, sendAt }] = (await shop.agent.get('/schedules')).schedules;
  expect((Date.parse(sendAt) - Date.now()) / 3_600_000).toBeCloseTo(1, 0);

  await page.goto(`/schedules?contactId=${ticket.contactId}`);
  await expect.poll(() => dialog.getByLabel('Contato').inputValue()).toBe('Fábio Rezende');
  await press(dialog, 'Cancelar');
  await page.getByRole('tab', { name: 'Agenda' }).click();
  await page.getByRole('button', { name: /Fábio.*Pendente/ }).click();
  await choose(dialog, 'oficina.png', picture());
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });
  await expectAccessible(page);

  await page.getByRole('button', { name: /Fábio.*Pendente/ }).click();
  await fill(dialog, { Mensagem: 'Revisão cancelada' });
  expect((await shop.agent.put(`/schedules/${id}`, { sendAt: new Date().toISOString() })).mediaName).toBe(
    'oficina.png',
  );
  await see(dialog, 'Agendamento: Enviada');
  await see(dialog, /não foi enviado:\s*Revisão cancelada/);
  expect(await dialog.getByLabel('Mensagem', { exact: true }).inputValue()).toBe('Revisão amanhã');
  expect(await dialog.getByRole('button', { name: 'Salvar' }).count()).toBe(0);
  await expect.poll(customer.inbox).toEqual(['Revisão amanhã']);
});

it('fills a contact list from a sheet, and a file list from a file', async () => {
  const page = await signInAs(shop.admin);
  const dialog = page.getByRole('dialog');
  await goTo(page, 'Campanhas', 'Listas de contatos');
  await press(page, 'Adicionar lista');
  await fill(dialog, { Nome: 'Feirão' });
  await press(dialog, 'Salvar');
  await press(page, 'Ver contatos de Feirão');
  await press(page, 'Importar');
  await choose(dialog, 'lista.csv', csv('nome;numero', 'Ana;31988770101', 'Beto;31988770000'));
  await press(dialog, 'Importar');
  await press(dialog, 'Concluir');
  await see(page, '1 de 2 com WhatsApp');
  await see(page.getByRole('row', { name: /Beto/ }), 'Sem WhatsApp');
  await expectAccessible(page);

  await goTo(page, 'Configurações', 'Listas de arquivos');
  await press(page, 'Adicionar lista');
  await fill(dialog, { Nome: 'Kit', Mensagem: 'Segue', 'Nome do arquivo 1': 'Preços' });
  await choose(dialog, 'precos.pdf', pdf());
  await press(dialog, 'Salvar');
  const address = await page.getByRole('link', { name: 'Preços' }).getAttribute('href');
  expect((await shop.admin.download(address)).body).toEqual(pdf());
});
