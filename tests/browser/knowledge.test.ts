import { recordUnanswered } from '@balcao/core';
import { expect, it } from 'vitest';
import { writePdf } from '../../packages/sandbox/src/demo/writePdf.ts';
import { baseOf } from '../knowledge/base.ts';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

it('goes from an upload and an unanswered question to a passage in a reply', async () => {
  const shop = await givenShop(product);
  const base = baseOf(shop);
  const ticket = await shop.customer('Caio').write('Fazem seguro?');
  await shop.admin.put(`/tickets/${ticket.id}`, { status: 'open' });
  await recordUnanswered(shop, { question: 'Fazem seguro?', ticketId: ticket.id });
  await base.upload('comissões.csv', 'Produto;Comissão\nSeguro;5%');
  const page = await signInAs(shop.admin, { at: '/knowledge', expected: /status of 400/ });
  const dialog = page.getByRole('dialog');

  await press(page, 'Adicionar');
  await page.getByRole('menuitem', { name: 'Enviar arquivos' }).click();
  await page.locator('input[type=file]').setInputFiles([
    { name: 'vazio.txt', mimeType: 'text/plain', buffer: Buffer.alloc(0) },
    { name: 'comissões.csv', mimeType: 'text/csv', buffer: Buffer.from('Produto;Comissão\nSeguro;8%') },
    { name: 'folheto.pdf', mimeType: 'application/pdf', buffer: writePdf([[]]) },
  ]);
  await see(dialog, 'Substituir a fonte “comissões”');
  await press(dialog, 'Enviar');
  await dialog.getByRole('group', { name: 'Quem pode saber disto?' }).getByRole('alert').waitFor();
  await dialog.getByRole('radio', { name: /Só atendentes/ }).check();
  await expectAccessible(page);
  await press(dialog, 'Enviar');
  await see(dialog, 'Arquivos não enviados: 1 de 3');
  await see(dialog, 'vazio.txt está vazio');
  expect(await dialog.getByRole('radio', { name: /^Clientes/ }).isDisabled()).toBe(true);
  await press(dialog, 'Cancelar');
  await see(page, 'O PDF foi digitalizado');
  await press(page, 'comissões');
  await dialog.getByRole('cell', { name: '8%' }).waitFor();
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Perguntas sem resposta' }).click();
  await press(page, 'Responder');
  await fill(dialog, { Texto: 'Um rascunho longo. '.repeat(10) });
  await page.keyboard.press('Escape');
  const question = page.getByRole('dialog', { name: 'Sair sem salvar?' });
  await press(question, 'Cancelar');
  await question.waitFor({ state: 'detached' });
  await fill(dialog, { Texto: 'Fazemos o seguro com a corretora da casa.' });
  await press(dialog, 'Salvar');
  await see(page, 'Nenhuma pergunta esperando');

  await goTo(page, 'Atendimentos');
  await page.getByRole('link', { name: /Caio/ }).click();
  await page.getByRole('textbox', { name: 'Mensagem' }).fill('Sim!');
  await press(page, 'Mais opções de envio');
  await page.getByRole('menuitem', { name: 'Base de conhecimento' }).click();
  await dialog.getByRole('searchbox').fill('seguros');
  await see(dialog, 'Só atendentes');
  await expectAccessible(page);
  // The agents' passage has no such button, or this would be ambiguous.
  await press(dialog, 'Inserir');
  await expect
    .poll(() => page.getByRole('textbox', { name: 'Mensagem' }).inputValue())
    .toBe('Sim!\nFazemos o seguro com a corretora da casa.');
});
