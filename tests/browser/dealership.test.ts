import { expect, it } from 'vitest';
import { csv } from '../contacts/sheets.ts';
import { givenCatalogue } from '../dealership/catalogue.ts';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, REFUSED_CALL, see, startBrowser } from './browser.ts';
import { withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

it('goes from an empty catalogue to a quote on the customer’s phone, and on to the sale', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const customer = shop.customer();
  const ticket = await customer.write('Quanto fica?', { ad: { title: 'Urbana sem entrada' } });
  await shop.admin.put(`/tickets/${ticket.id}`, { status: 'open' });
  const page = await signInAs(shop.admin, { expected: REFUSED_CALL });
  const dialog = page.getByRole('dialog');
  const { keyboard } = page;
  const choose = (file) =>
    page.locator('input[type=file]').setInputFiles({ mimeType: 'text/plain', ...file });
  async function save(values = {}) {
    await fill(dialog, values);
    await press(dialog, 'Salvar');
    await dialog.waitFor({ state: 'detached' });
  }
  const add = (button, values) => press(page, button).then(() => save(values));
  async function pickMotorcycle() {
    await page.getByRole('combobox', { name: 'Moto' }).fill('160 urb');
    await page.getByRole('option', { name: /Urbana 160/ }).waitFor();
    await keyboard.press('Enter');
  }

  await goTo(page, 'Concessionária', 'Motos');
  await press(page, 'Adicionar Moto');
  expect(await page.getByRole('button', { name: 'Salvar' }).isDisabled()).toBe(true);
  await fill(page, { 'CRM ID': '42', Nome: 'Urbana 160', Valor: '18.500', 'Valor mínimo': '17777,77' });
  expect(await page.getByLabel('Valor', { exact: true }).inputValue()).toBe('18.500,00');
  await page.getByRole('switch', { name: 'Usar valor mínimo' }).check();
  await page.getByRole('textbox', { name: 'Descrição', exact: true }).click();
  await keyboard.press('Control+b');
  await keyboard.type('ABS');
  await press(page, 'Salvar');
  await see(page, 'Nenhum consórcio');
  expect((await shop.admin.get('/motorcycles')).motorcycles[0].description).toBe(
    '<p><strong>ABS</strong></p>',
  );

  await press(page, 'Importar preços');
  await choose({ name: 'tabela.csv', buffer: csv('CRM ID;Preço', '42;R$ 18.990,00', '43;9.900') });
  await see(dialog, '“9.900” pode ser milhares ou decimais');
  await press(dialog, 'Aplicar');
  await see(page.getByRole('table', { name: 'Motos' }), '18.990,00');

  await goTo(page, 'Concessionária', 'Taxas de cartão');
  await add('Adicionar Bandeira', { Nome: 'Aurora' });
  await press(page, 'Adicionar Taxa');
  await fill(dialog, { Parcelas: '12', 'Taxa (%)': '12,5', Coeficiente: '1,125' });
  await see(dialog, 'Este total não parece certo');
  await fill(dialog, { Coeficiente: '0' });
  await see(dialog, '12x de R$ 937,50');
  await save();

  await goTo(page, 'Concessionária', 'Financiamento');
  await add('Adicionar Financiamento', { Nome: 'Banco Sul', TC: '850' });
  await add('Adicionar Prazo', { Parcelas: '36', 'Entrada (%)': '20', Coeficiente: '0,0412' });
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Vincular Motos', exact: true }).click();
  await press(page, 'Vincular Moto');
  await see(page, 'Selecione uma moto!');
  await pickMotorcycle();
  await press(page, 'Vincular Moto');
  await see(page, 'Moto vinculada com sucesso!');

  await page.goto('/edit-moto/987654');
  await see(page, 'Moto não encontrada.');
  await page.goto('/add-consorcio');
  await see(page, 'Nenhum consórcio encontrado.');
  await save({ Nome: 'Rota Certa' });
  await add('Adicionar Prazo', { 'Prazo (meses)': '60' });
  await page.getByRole('searchbox').fill('outro');
  await see(page, 'Nenhum consórcio encontrado.');
  await goTo(page, 'Concessionária', 'Motos');
  await press(page, 'Vincular Consórcio');
  await page.getByLabel('Consórcio', { exact: true }).selectOption('Rota Certa');
  await page.getByRole('checkbox', { name: '60 meses' }).check();
  await fill(page, { 'Valor base do bem': '19500', 'Parcela em 60 meses': '389,9' });
  await press(page, 'Vincular Consórcio');
  await see(page, '60x de R$ 389,90');

  await goTo(page, 'Concessionária', 'Promoções');
  await press(page, 'Adicionar Promoção');
  await pickMotorcycle();
  await save({
    Título: 'Feirão',
    'URL da imagem': 'https://example.test/a.jpg',
    Descrição: 'Capacete de brinde.',
    'Data de início': '2020-01-01',
    'Data de término': '2099-12-31',
  });
  await goTo(page, 'Configurações', 'Lojas');
  await add('Adicionar Loja', { Nome: 'Centro', Endereço: 'Rua A, 1', Telefone: '1133334444' });
  await goTo(page, 'Configurações', 'Vendedores');
  await press(page, 'Adicionar Vendedor');
  await dialog.getByLabel('Loja').selectOption('Centro');
  await save({ Nome: 'Rui Paz', 'E-mail': 'rui@example.test', Telefone: '11988887777' });
  await see(page, '(11) 98888-7777');

  await goTo(page, 'Configurações', 'Configuração de IA');
  await press(page, 'Nova configuração');
  await fill(page, { Título: 'Regras' });
  await press(page, 'Próximo');
  await fill(page, { 'Descrição do prompt': 'Peça a CNH.' });
  await press(page, 'Próximo');
  await choose({ name: 'regras.txt', buffer: Buffer.from('Até 48 vezes') });
  await press(page, 'Salvar');
  await see(page.getByRole('table'), 'regras.txt');

  // From here to the customer's phone, only the keyboard.
  await page.goto(`/tickets/${ticket.uuid}`);
  await page.getByRole('textbox', { name: 'Mensagem' }).press('Escape');
  await keyboard.press('q');
  await pickMotorcycle();
  await see(dialog, 'Capacete de brinde.');
  await keyboard.type('5000');
  await keyboard.press('Tab');
  await keyboard.type('17000');
  for (const key of [
    'Enter',
    'Space',
    'ArrowRight',
    'Space',
    'ArrowRight',
    'Space',
    'ArrowRight',
    'Space',
    'Enter',
  ])
    await keyboard.press(key);
  await see(dialog, 'abaixo do mínimo');
  await expectAccessible(page);
  for (const key of ['Control+a', 'Backspace', 'Enter', 'Enter']) await keyboard.press(key);
  await expect.poll(customer.inbox).toHaveLength(1);
  expect(
    customer
      .inbox()[0]
      .split('\n')
      .filter((line) => line.startsWith('•')),
  ).toEqual([
    '• R$ 18.990,00',
    '• Entrada de R$ 5.000,00 + 12x de R$ 1.311,56',
    '• Entrada de R$ 5.000,00 + 36x de R$ 611,41',
    '• 60x de R$ 389,90',
  ]);

  await press(page, 'Dados do contato');
  await page.getByRole('button', { name: /Em aberto/ }).click();
  await dialog.getByLabel('Resultado').selectOption('Ganho');
  await dialog.getByLabel('Vendedor').selectOption('Rui Paz');
  await save();
  await goTo(page, 'Relatórios', 'Relatório de vendas');
  for (const name of [/Urbana sem entrada/, /Rui Paz/, /Centro/])
    expect(await page.getByRole('row', { name }).first().innerText()).toMatch(/1\s+1\s+0\s+R\$\s18\.990,00/);

  await shop.admin.put('/settings/dealership', { value: 'disabled' });
  await page.getByRole('link', { name: 'Concessionária' }).waitFor({ state: 'detached' });
});

it('sends only what the seller saw and meant, and undoes nothing of a colleague’s', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const { admin } = shop;
  const { motorcycle, promote, store } = await givenCatalogue(admin);
  const { customer, ticket } = await shop.attending();
  const page = await signInAs(admin, { expected: /status of 409|ERR_FAILED/ });
  const dialog = page.getByRole('dialog');
  const send = () => press(dialog, 'Enviar orçamento');

  await page.goto(`/tickets/${ticket.uuid}`);
  await page.getByRole('textbox', { name: 'Mensagem' }).press('Escape');
  await page.keyboard.press('q');
  await page.getByRole('combobox', { name: 'Moto' }).fill('urb');
  await page.getByRole('option', { name: /Urbana 160/ }).click();
  await dialog.getByRole('checkbox', { name: /60x/ }).check();
  await fill(dialog, { Entrada: '20000' });
  await send();
  await see(dialog, 'A entrada não pode passar do preço.');
  await fill(dialog, { Entrada: '', 'Preço negociado': '189900' });
  await send();
  await see(page, /Enviar por R\$\s189\.900,00\?/);
  await press(page.getByRole('dialog', { name: /Enviar por/ }), 'Cancelar');
  await fill(dialog, { 'Preço negociado': '' });
  await promote({ title: 'Feirão', startDate: '2021-01-01' });
  await send();
  await see(dialog, 'O catálogo mudou');
  await see(dialog, 'Feirão');
  expect(customer.inbox()).toEqual([]);

  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/quotes', loseAnswer, { times: 2 });
  for (let tries = 0; tries < 2; tries++) await Promise.all([page.waitForEvent('requestfailed'), send()]);
  await fill(dialog, { 'Preço negociado': '24000' });
  await send();
  await press(page, 'Enviar assim mesmo');
  await dialog.first().waitFor({ state: 'detached' });
  await expect
    .poll(() => customer.inbox().map((text) => /Preço: (.*)/.exec(text)[1]))
    .toEqual(['R$ 18.990,00', 'R$ 24.000,00']);

  const quotes = () => admin.get(`/quotes?contactId=${ticket.contactId}`);
  await press(page, 'Dados do contato');
  await page.getByRole('button', { name: /24\.000.*Em aberto/ }).click();
  await dialog.getByLabel('Loja').selectOption('Centro');
  await shop.agent.put(`/quotes/${(await quotes())[0].id}`, { status: 'won' });
  await press(dialog, 'Salvar');
  await see(dialog, 'agora está “Ganho”');
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: /Em aberto/ }).click();
  await dialog.getByLabel('Resultado').selectOption('Anulado');
  await press(dialog, 'Salvar');
  await expect.poll(quotes).toMatchObject([{ status: 'won', store: { id: store.id } }, { status: 'void' }]);

  await admin.put(`/motorcycles/${motorcycle.id}`, { value: 19_990 });
  await page.goto('/motos-ativas');
  await page.getByRole('link', { name: 'Revisar' }).click();
  await press(page, 'Revisar');
  await press(dialog, 'Salvar');
  await page.getByText('não está sendo oferecido').waitFor({ state: 'detached' });
  await dialog.waitFor({ state: 'detached' });
  await fill(page, { 'Valor base do bem': '100' });
  await page.getByRole('link', { name: 'Voltar' }).click();
  await see(page, 'Sair sem salvar?');
});
