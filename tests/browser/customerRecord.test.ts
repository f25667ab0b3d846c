import { expect, it } from 'vitest';
import { addFields } from '../contacts/sheets.ts';
import { givenCampaigner } from '../outreach/campaign.ts';
import { startProduct } from '../support/product.ts';
import { DEVICES, expectAccessible, fill, goTo, press, REFUSED_CALL, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

it.each(DEVICES)(
  "edits a customer's fields in place, and reads their timeline, on %s",
  async (_name, device) => {
    const shop = await givenCampaigner(product);
    await addFields(shop.admin, { Nascimento: 'date', Plano: ['Ouro', 'Prata'] });
    const { ticket } = await shop.attending('Quanto custa?', 'Ana Prado');
    const stored = () => shop.admin.get(`/contacts/${ticket.contactId}`);
    const page = await signInAs(shop.agent, { ...device, expected: REFUSED_CALL });
    await goTo(page, 'Contatos');
    await page.getByRole('link', { name: /^Ana Prado/ }).click();
    await see(page.getByRole('region', { name: 'Histórico' }), 'Quanto custa?');

    await fill(page, { Nascimento: '31/02/1990' });
    await page.keyboard.press('Enter');
    await see(page, 'Escreva uma data');
    await expectAccessible(page);
    await fill(page, { Nascimento: '5/3/1990' });
    await page.getByLabel('Plano').focus();
    await page.getByLabel('Plano').selectOption('Ouro');
    await page.getByLabel('Marcar o contato').fill('Fiel');
    await page.getByRole('option', { name: 'Criar “Fiel”' }).click();
    await expect
      .poll(stored)
      .toMatchObject({ fields: { nascimento: '1990-03-05', plano: 'Ouro' }, tagIds: { length: 1 } });

    await press(page, 'Registrar consentimento');
    await press(page.getByRole('dialog'), 'Salvar');
    await see(page.getByRole('region', { name: 'Histórico' }), 'Consentimento · Na conversa');
    await page.getByRole('link', { name: 'WhatsApp · Vendas' }).click();
    await page.waitForURL(`**/tickets/${ticket.uuid}`);
  },
);

it('defines a field, fills it in bulk, saves a segment, and sends it a campaign', async () => {
  const shop = await givenCampaigner(product);
  const people = shop.people(3);
  for (const { name, number } of people) await shop.admin.post('/contacts', { name, number });
  const page = await signInAs(await shop.user({ profile: 'admin' }));
  const [dialog, table] = [page.getByRole('dialog').last(), page.getByRole('table', { name: 'Contatos' })];

  await goTo(page, 'Configurações', 'Campos do contato');
  await press(page, 'Novo campo');
  await fill(dialog, { Nome: 'Cidade' });
  await press(dialog, 'Salvar');
  await see(page, '{{cidade}}');

  await goTo(page, 'Contatos');
  for (const name of ['Cliente 1', 'Cliente 3']) await page.getByLabel(`Selecionar ${name}`).check();
  await expectAccessible(page);
  await press(page.getByRole('toolbar'), 'Campo');
  await fill(dialog, { Valor: 'Campinas' });
  await press(dialog, 'Aplicar');
  await table.getByRole('row', { name: /Cliente 3.*Campinas/ }).waitFor();

  await press(page, 'Filtrar');
  await press(dialog, 'Cidade');
  await page.keyboard.type('campi');
  await see(page, '2 contatos');
  await press(dialog, 'Salvar como segmento');
  await see(dialog, 'Contatos agora: 2');
  await fill(dialog, { Nome: 'De Campinas' });
  await expectAccessible(page);
  await press(dialog, 'Salvar');
  await goTo(page, 'Contatos', 'Segmentos');
  await page.getByRole('row', { name: /De Campinas Cidade 2/ }).waitFor();

  await goTo(page, 'Campanhas');
  await press(page, 'Nova campanha');
  await fill(dialog, { Nome: 'Feirão', 'Mensagem 1': 'Feirão em {cidade}, {email}' });
  await dialog.getByRole('group', { name: 'Segmentos' }).getByRole('button').click();
  await page.getByRole('menuitemcheckbox', { name: 'De Campinas' }).click();
  await page.keyboard.press('Escape');
  await see(dialog, 'Retidos por falta de um dado: 2 (email: 2)');
  await fill(dialog, { 'Mensagem 1': 'Feirão em {cidade}' });
  await dialog.getByLabel('Conexão').selectOption({ index: 1 });
  await see(dialog, 'Destinatários: 2');
  await press(dialog, 'Salvar');
  await page.getByRole('button', { name: /^Iniciar/ }).click();
  await dialog.getByRole('button', { name: /^(Iniciar|Enviar)/ }).click();
  await expect
    .poll(() => people.map((person) => person.inbox()))
    .toEqual([['Feirão em Campinas'], [], ['Feirão em Campinas']]);
});
