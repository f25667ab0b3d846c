import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { csv, importSheet, longCsv } from '../contacts/sheets.ts';
import { givenCompany, givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, press, REFUSED_CALL, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

async function openContacts(user) {
  const page = await signInAs(user, { at: '/contacts', expected: REFUSED_CALL });
  return { page, dialog: page.getByRole('dialog'), table: page.getByRole('table', { name: 'Contatos' }) };
}

const pick = (dialog, buffer) =>
  dialog.locator('input[type=file]').setInputFiles({ name: 'clientes.csv', mimeType: 'text/csv', buffer });

async function choose(dialog, buffer) {
  await pick(dialog, buffer);
  await press(dialog, 'Importar');
}

it('adds, edits, merges and deletes contacts', async () => {
  const shop = await givenShop(product);
  const { page, dialog, table } = await openContacts(await shop.user({ profile: 'admin' }));
  await see(page, 'Cada cliente que escreve aparece aqui');
  const customer = shop.customer('J');
  const { contactId } = await customer.write('Oi');
  const link = table.getByRole('link', { name: 'Conversar com J' });
  expect(await link.getAttribute('href')).toBe(`/tickets?newFor=${contactId}`);

  await press(page, 'Adicionar contato');
  await press(dialog, 'Adicionar informação');
  await fill(dialog, {
    Nome: 'Joana Reis',
    'Número do WhatsApp': customer.number,
    Campo: 'Cidade',
    Valor: 'Ilhéus',
  });
  await press(dialog, 'Salvar');
  await see(dialog, 'Já existe um contato com este número.');
  await expectAccessible(page);
  await fill(dialog, { 'Número do WhatsApp': '31 98877-0101' });
  await press(dialog, 'Salvar');
  await see(table.getByRole('cell', { name: '+55 (31) 98877-0101', exact: true }), /0101/);

  await press(table, 'Editar J');
  await fill(dialog, { 'E-mail': 'joana@example.test' });
  await press(dialog, 'Salvar');
  await see(table, 'joana@example.test');
  await expectAccessible(page);

  await press(page, 'Unir');
  await fill(dialog, { 'Contato principal': 'reis' });
  await page.getByRole('option', { name: /Joana Reis/ }).click();
  await fill(dialog, { Duplicado: customer.number });
  await page.getByRole('option', { name: /^J / }).click();
  await see(dialog, 'Ilhéus');
  await see(dialog, 'joana@example.test');
  await expectAccessible(page);
  await press(dialog, 'Unir');
  await see(page, 'Contatos unidos.');
  expect(await shop.admin.get('/contacts/list')).toMatchObject([
    { name: 'Joana Reis', email: 'joana@example.test' },
  ]);

  await press(table, 'Excluir Joana Reis');
  await press(dialog, 'Excluir');
  await see(page, 'Cada cliente que escreve aparece aqui');
});

it('imports a spreadsheet, finds its rows and exports them', async () => {
  const company = await givenCompany(product);
  await importSheet(company.admin, longCsv(70));
  const { page, dialog, table } = await openContacts(company.admin);
  await press(page, 'Importar');
  await pick(dialog, csv('só um texto'));
  await see(dialog, 'Escolha a coluna do número');
  await expectAccessible(page);
  await press(dialog, 'Outro arquivo');

  await product.worker.stop();
  await choose(dialog, csv('Nome;Celular', 'Zuleica Araújo;71 97777-0123', 'Caio;5,53199E+12'));
  await dialog.getByRole('progressbar').waitFor();
  await product.worker.start();
  await dialog.getByRole('row', { name: /^3 O Excel arredondou/ }).waitFor();
  expect(await dialog.getByRole('definition').allTextContents()).toEqual(['1', '0', '0', '1']);
  await expectAccessible(page);
  await press(dialog, 'Concluir');

  await expect
    .poll(async () => {
      await table.getByRole('row').last().scrollIntoViewIfNeeded();
      return table.getByRole('row').count();
    })
    .toBe(72);
  await page.getByRole('searchbox', { name: 'Buscar' }).fill('araujo');
  await expect.poll(() => table.getByRole('row').count()).toBe(2);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Exportar CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Zuleica Araújo;(+55) 71 97777-0123');
});

it('keeps the report of an import that ended while its dialog was closed', async () => {
  const company = await givenCompany(product);
  const { page, dialog, table } = await openContacts(await company.user({ profile: 'supervisor' }));
  await press(page, 'Importar');
  await product.worker.stop();
  const started = page.waitForResponse('**/api/contacts/import');
  await choose(dialog, csv('Nome;Celular', 'Zuleica Araújo;71 97777-0123', 'Caio;5,53199E+12'));
  await dialog.getByRole('progressbar').waitFor();
  // The focus was on a button that is gone, and may not be back in the dialog yet.
  await dialog.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await started;
  await product.worker.start();
  await see(table, 'Zuleica Araújo');

  await press(page, 'Importar');
  await dialog.getByRole('row', { name: /^3 O Excel arredondou/ }).waitFor();
  await press(dialog, 'Concluir');
  await press(page, 'Importar');
  await dialog.locator('input[type=file]').waitFor({ state: 'attached' });
});

it('corrects what a file was understood as, and undoes the import later', async () => {
  const { admin, user } = await givenCompany(product);
  const { page, dialog, table } = await openContacts(await user({ profile: 'admin' }));
  await press(page, 'Importar');
  await pick(dialog, csv('Quem;Celular;Nascimento', 'Zuleica;71 97777-0123;05/03/1990'));
  await dialog.getByLabel('Importar Quem como').selectOption({ label: 'Nome' });
  await see(dialog.getByRole('region', { name: 'Como algumas linhas ficam' }), 'Zuleica');
  await expectAccessible(page);
  await press(dialog, 'Importar');
  await press(dialog, 'Concluir');
  await table.getByRole('row', { name: /Zuleica.*05\/03\/1990/ }).waitFor();

  await press(page, 'Importar');
  await dialog.getByRole('button', { name: /clientes.csv/ }).click();
  await press(dialog, 'Desfazer');
  await press(page.getByRole('dialog', { name: 'Desfazer a importação' }), 'Desfazer');
  await see(dialog, 'Importação desfeita.');
  expect(await admin.get('/contacts/list')).toEqual([]);
});
