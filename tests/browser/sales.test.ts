import { config } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenShop, PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import {
  expectAccessible,
  fill,
  goTo,
  LAPTOP,
  PHONE,
  press,
  reply,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';

const product = await startProduct();
config().PUBLIC_URL = product.url;
const { signInAs } = await startBrowser(product);
const shop = await givenShop(product);
const { admin, agent } = shop;
await admin.put('/settings/singleSession', { value: 'disabled' });

it("goes from an ad's message to a paid charge, and to the ad's line of the report", async () => {
  const settings = await signInAs(admin, { at: '/payment-account' });
  const { EFI_CLIENT_SECRET, EFI_CERTIFICATE } = product.payments.settings;
  await press(settings, 'Começar a receber');
  await settings.getByLabel('Receber em').selectOption('Efí');
  await fill(settings, {
    'Chave Pix': 'loja@example.test',
    'Client ID': 'Client_Id_company',
    'Client Secret': EFI_CLIENT_SECRET,
    'Sua senha': PASSWORD,
  });
  await settings.locator('input[type=file]').setInputFiles({
    name: 'efi.p12',
    mimeType: 'application/x-pkcs12',
    buffer: Buffer.from(EFI_CERTIFICATE, 'base64'),
  });
  await press(settings, 'Salvar');
  await see(settings, 'Efí · loja@example.test');
  await settings.close();

  await admin.post('/products', { name: 'Revisão completa', price: 350 });
  const customer = shop.customer('Marina Costa');
  const ticket = await customer.write('Quero a revisão', {
    ad: { title: 'Revisão em promoção', sourceId: '42' },
  });
  await agent.put(`/tickets/${ticket.id}`, { status: 'open', userId: agent.id });
  const page = await signInAs(agent, { ...LAPTOP, at: `/tickets/${ticket.uuid}` });
  const dialog = page.getByRole('dialog');
  const deals = page.getByRole('region', { name: 'Negócios' });

  await press(page, 'Dados do contato');
  await press(deals, 'Novo negócio');
  await dialog.getByLabel('Adicionar um produto').fill('revisao');
  await page.getByRole('option', { name: /Revisão completa/ }).click();
  await press(dialog, 'Salvar');
  await deals.getByLabel('Etapa de Revisão completa').selectOption('Proposta');

  await reply(page, '/cobrar 350 revisão');
  await see(dialog.getByRole('region', { name: 'O cliente recebe' }), /Pix de R\$\s350,00/);
  expect(customer.inbox()).toEqual([]);
  await expectAccessible(page);
  await press(dialog, 'Enviar cobrança');
  await expect
    .poll(customer.inbox)
    .toEqual([expect.stringContaining('revisão'), expect.stringMatching(/^000201\S.*6304\w{4}$/)]);
  await expect.poll(() => page.getByRole('textbox', { name: 'Mensagem' }).inputValue()).toBe('');

  await product.payments.pay(customer.inbox()[1]);
  await see(threadOf(page), /Pix de R\$\s350,00 recebido/);
  await see(deals, 'Ganho');
  await expect.poll(() => customer.inbox()[2]).toContain('Recebemos');

  await goTo(page, 'Relatórios', 'Relatório de vendas');
  const line = page
    .getByRole('table', { name: 'Por origem' })
    .getByRole('row', { name: /Revisão em promoção/ });
  await line.waitFor();
  expect((await line.getByRole('cell').allInnerTexts()).slice(1).join(' ').replaceAll('\u00A0', ' ')).toBe(
    '1 1 0 R$ 350,00 R$ 350,00',
  );
  await expectAccessible(page);
  await line.getByRole('button').last().click();
  await see(dialog, 'Marina Costa');
});

it('moves a deal by mouse, by keyboard and on a phone, and the other screen follows', async () => {
  const { ticket } = await shop.attending();
  const { id } = await agent.post('/deals', { contactId: ticket.contactId, title: 'Sofá', value: 1999.9 });
  const [laptop, phone] = [
    await signInAs(agent, { ...LAPTOP, at: '/deals' }),
    await signInAs(admin, { ...PHONE, at: '/deals' }),
  ];
  const stage = (page, name) => page.getByRole('region', { name, exact: true });
  const lands = (name) =>
    Promise.all(
      [laptop, phone].map((page) => see(stage(page, name).getByRole('heading').locator('..'), /1\.999,90/)),
    );

  await lands('Novo');
  await expectAccessible(laptop);
  await stage(laptop, 'Novo').getByRole('article').hover();
  await laptop.mouse.down();
  const { x, y } = await stage(laptop, 'Em conversa').boundingBox();
  await laptop.mouse.move(x + 100, y + 100, { steps: 4 });
  await see(laptop, 'Sobre a coluna Em conversa.');
  await laptop.mouse.up();
  await lands('Em conversa');

  await laptop.getByRole('button', { name: 'Arrastar Sofá' }).press('Space');
  await see(laptop, 'Sobre a coluna Em conversa.');
  await laptop.keyboard.press('ArrowRight');
  await see(laptop, 'Sobre a coluna Proposta.');
  await laptop.keyboard.press('Space');
  await lands('Proposta');

  await phone.getByRole('button', { name: 'Mover Sofá' }).tap();
  await phone.getByRole('menuitem', { name: 'Perder' }).tap();
  await fill(phone.getByRole('dialog'), { 'Motivo da perda': 'Frete' });
  await press(phone.getByRole('dialog'), 'Perder');
  await laptop.getByRole('article').waitFor({ state: 'detached' });
  expect(await agent.get(`/deals/${id}`)).toMatchObject({
    status: 'lost',
    lostReason: 'Frete',
    stageName: 'Proposta',
  });
});
