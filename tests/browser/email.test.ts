import { afterAll, expect, it } from 'vitest';
import { startDovecot } from '../email/dovecot.ts';
import { givenMailAccount, mailCustomer } from '../email/driver.ts';
import { QUICK } from '../email/given.ts';
import { givenCompany } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, LAPTOP, press, see, startBrowser, threadOf } from './browser.ts';

const [product, dovecot] = await Promise.all([startProduct({ settings: QUICK }), startDovecot()]);
afterAll(dovecot.close);
const { signInAs } = await startBrowser(product);

it('connects a mailbox, reads a mail and answers it with copies and files', async () => {
  const { admin } = await givenCompany(product);
  const { address, password } = givenMailAccount(product, dovecot);
  const page = await signInAs(admin, { at: '/connections', ...LAPTOP });
  const dialog = page.getByRole('dialog');
  await page
    .getByRole('button', { name: /^Adicionar/ })
    .first()
    .click();
  await press(dialog, 'E-mail');
  await dialog.getByLabel('Provedor').selectOption({ label: 'Gmail, Google Workspace' });
  await fill(dialog, { Nome: 'Contato', 'Endereço de e-mail': address, 'Senha de app': password });
  await expectAccessible(page);
  await press(dialog, 'Salvar');
  await see(dialog, 'Recebe e envia');
  await page.keyboard.press('Escape');

  const ana = mailCustomer(product, address, 'Ana Lima');
  await ana.write({
    subject: 'Orçamento',
    text: 'Quanto custa?\n\nEm 3 de jan., Loja escreveu:\n> Temos novidades',
    html: `<h1>Quanto custa?</h1><img alt="" src="${product.phoneUrl}/tracker.png"><script>document.write('ran')</script>`,
    dmarc: 'fail',
  });
  await goTo(page, 'Atendimentos');
  await page.getByRole('tab', { name: /^Aguardando/ }).click();
  await see(page, 'Orçamento');
  await page.getByRole('button', { name: 'Aceitar', exact: true }).first().click();
  await see(threadOf(page), 'O remetente pode ser falso');
  expect(await threadOf(page).getByText('Temos novidades').count()).toBe(0);
  await press(page, 'Mostrar texto citado');
  await see(threadOf(page), 'Temos novidades');
  await expectAccessible(page);

  await press(page, 'Ver original');
  await see(dialog, 'Imagens externas bloqueadas');
  await expect
    .poll(() => page.frameLocator('iframe').locator('body').innerText())
    .toMatch(/^Quanto custa\?\s*$/);
  await press(dialog, 'Fechar');

  await press(page, 'Assunto e Cc');
  await fill(dialog, { Cc: 'Chefe Dela <chefe@example.test>' });
  await press(dialog, 'Salvar');
  await see(page, 'Cc: chefe@example.test');
  const files = ['a.txt', 'b.txt'].map((name) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(name),
  }));
  await page.locator('input[type=file]').first().setInputFiles(files);
  const composer = page.getByRole('textbox', { name: 'Mensagem' });
  await composer.fill('Bom dia,');
  await composer.press('Enter');
  await composer.pressSequentially('segue');
  await ana.write({ text: 'Mais alguém', headers: { Cc: 'chefe@example.test, socio@example.test' } });
  await see(threadOf(page), 'Mais alguém');
  await composer.press('Control+Enter');
  await expect.poll(ana.mails).toMatchObject([
    {
      text: expect.stringMatching(/^Bom dia,\nsegue/),
      recipients: [ana.address, 'chefe@example.test'],
      attachments: [{ filename: 'a.txt' }, { filename: 'b.txt' }],
    },
  ]);
});
