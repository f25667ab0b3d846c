import { nextDueDate, writeDay } from '@balcao/contracts';
import { config, DAY, Message, query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenInvoice } from '../support/billing.ts';
import { givenCompany, newNumber, PASSWORD, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { bubblesIn, expectAccessible, fill, goTo, press, reply, see, startBrowser } from './browser.ts';
import { openRow } from './ticketsScreen.ts';

const product = await startProduct();
const { visit, signInAs } = await startBrowser(product);
config().PUBLIC_URL = product.url;

it('signs up, works through the trial, is locked, pays by Pix and carries on with nothing lost', async () => {
  const { admin: owner } = await givenCompany(product, { admin: { super: true } });
  await owner.post('/plans', {
    name: 'Ouro',
    value: '99.90',
    users: 2,
    connections: 1,
    queues: 1,
    isPublic: true,
  });
  await owner.put('/signup', { isOpen: true });

  const page = await visit('/signup', {
    expected: /status of (40[23]|502)/,
    permissions: ['clipboard-read'],
  });
  const account = { 'E-mail': 'lia@example.test', Senha: PASSWORD };
  await fill(page, { 'Nome da empresa': 'Loja Azul', Telefone: '11988887777', ...account });
  await press(page, 'Cadastrar');
  await page.getByRole('button', { name: 'Entrar' }).waitFor();
  const admin = await signIn(product, account['E-mail']);
  await admin.put('/settings/singleSession', { value: 'disabled' });
  await fill(page, account);
  await press(page, 'Entrar');
  await see(page, 'Sua assinatura vence em 3 dias.');
  await goTo(page, 'Configurações', 'Financeiro');
  await see(page.getByRole('row', { name: 'Ouro' }), 'Em Aberto');

  const [line, customer] = [newNumber(), newNumber()];
  const { id } = await admin.post('/whatsapp', { name: 'Loja' });
  await product.whatsapp.pair({
    qr: await until(async () => (await admin.get(`/whatsapp/${id}`)).qrcode),
    number: line,
  });
  const write = (text) => product.whatsapp.send({ from: customer, to: line, name: 'Caio', text });
  const hasReceived = (wanted) =>
    product.whatsapp.received(customer).some(({ text }) => text.endsWith(wanted));
  await write('Tem capacete?');
  const ticket = await until(async () => (await admin.get('/tickets?showAll=true')).tickets[0]);
  await admin.put(`/tickets/${ticket.id}`, { status: 'open', userId: admin.id });
  await goTo(page, 'Atendimentos');
  await openRow(page, 'Caio');
  await reply(page, 'Temos, sim.');
  await until(() => hasReceived('Temos, sim.'));

  const { dueDate } = await admin.get('/subscription/standing');
  product.clock.advance(4 * DAY);
  await see(page, `Sua assinatura venceu em ${writeDay(dueDate)}`);
  const meanwhile = ['Quanto custa?', 'Tem na cor preta?', 'Alguém aí?'];
  for (const text of meanwhile) await write(text);
  await until(async () => (await Message.count({ where: { body: meanwhile } })) === meanwhile.length);

  await press(page, 'Pagar com Pix');
  await fill(page, { 'Nome ou razão social': '', Cidade: 'Recife' });
  await press(page, 'Continuar');
  for (const refusal of ['O nome completo é obrigatório', 'O Endereço é obrigatório', 'CEP é obrigatório'])
    await see(page, refusal);
  await fill(page, {
    'Nome ou razão social': 'Loja Azul Ltda',
    Endereço: 'Rua da Aurora, 1',
    CEP: '50050-000',
  });
  await press(page, 'Continuar');
  await page.getByRole('combobox', { name: 'Recorrência' }).selectOption('TRIMESTRAL');
  await press(page, 'Continuar');
  product.payments.bank.fault = 'failing';
  await press(page, 'Pagar');
  await see(page.getByRole('alert'), 'Não foi possível gerar o Pix agora');
  await see(page.getByRole('dialog'), 'Recife');
  await expectAccessible(page);
  product.payments.bank.fault = null;
  await press(page, 'Pagar');
  await page.getByRole('img', { name: 'QR code do Pix' }).waitFor();
  await see(page.getByRole('dialog'), /R\$\s299,70/);
  await see(page, 'Aguardando o pagamento.');
  await press(page, 'Copiar');
  await see(page, 'Código copiado.');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(product.payments.bank.ledger.charges).toMatchObject([{ code: copied, value: '299.70' }]);

  const phone = await visit(product.phoneUrl);
  await press(phone, 'Pix');
  await press(phone, 'Pagar');
  await see(page, `Sua licença foi renovada até ${writeDay(nextDueDate(dueDate, 'TRIMESTRAL'))}!`);
  await expect.poll(async () => (await bubblesIn(page)).slice(-3)).toEqual(meanwhile);
  await reply(page, 'Voltamos!');
  await until(() => hasReceived('Voltamos!'));
});

it('says that an invoice is paid only when it is, and not when a super moves the due date', async () => {
  const [{ admin: owner }, company] = await Promise.all([
    givenCompany(product, { admin: { super: true } }),
    givenCompany(product),
  ]);
  const { dueDate } = await givenInvoice(product, company);
  await query(sql`
    UPDATE companies SET address_street = 'Rua A, 1', address_city = 'Recife', address_zip_code = '50050-000'
    WHERE id = ${company.companyId}`);
  const page = await signInAs(company.admin);
  const dialog = page.getByRole('dialog');
  async function askForCode() {
    await press(page, 'Pagar');
    for (const button of ['Continuar', 'Continuar', 'Pagar']) await press(dialog, button);
    await see(dialog, 'Aguardando o pagamento.');
  }
  const moveTo = (day) => owner.put(`/companies/${company.companyId}`, { dueDate: day });

  await goTo(page, 'Configurações', 'Financeiro');
  await askForCode();
  await moveTo(nextDueDate(dueDate, 'ANUAL'));
  await see(dialog, 'Esta fatura não está mais em aberto');
  expect(await dialog.innerText()).not.toMatch(/confirmado|copia e cola/);
  await press(dialog, 'Fechar');

  await moveTo(dueDate);
  await askForCode();
  await product.payments.pay(await dialog.getByLabel('Pix copia e cola').inputValue());
  await see(dialog, 'Pagamento confirmado');
});
