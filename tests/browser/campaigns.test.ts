import { expect, it } from 'vitest';
import { givenCampaigner } from '../outbound/campaign.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, press, REFUSED_CALL, see, startBrowser, threadOf } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await givenCampaigner(product);

it('takes a campaign from its settings to its report, and a reply to the inbox', async () => {
  const [ana, bia] = shop.people(2);
  const listId = await shop.listOf([ana, bia]);
  const page = await signInAs(await shop.user({ profile: 'admin' }), { expected: REFUSED_CALL });

  await page.goto('/campaigns-config');
  await press(page, 'Adicionar variável');
  await fill(page, { Atalho: 'nome', Conteúdo: 'Duas Rodas' });
  await press(page, 'Salvar');
  await see(page, 'Este atalho já existe');
  await fill(page, { Atalho: 'loja' });
  await press(page, 'Salvar');
  await see(page, 'Configurações salvas');

  await page.getByRole('link', { name: 'Campanhas', exact: true }).click();
  await press(page, 'Nova campanha');
  await fill(page, {
    Nome: 'Feirão',
    'Mensagem 1': '{nome}, venha à {loja}',
    Agendamento: '2024-01-01T09:00',
  });
  await page.getByLabel('Lista de contatos').selectOption(String(listId));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'oferta.txt', mimeType: 'text/plain', buffer: Buffer.from('.') });
  await see(page, 'Cliente 1, venha à Duas Rodas');
  await see(page, /Destinatários: 2 · Término previsto/);
  await press(page, 'Salvar');
  await see(page, 'Escolha a conexão que envia a campanha.');
  await expectAccessible(page);
  await page.getByLabel('Conexão', { exact: true }).selectOption(String(shop.line.id));
  await press(page, 'Salvar');
  await see(page, 'Finalizada');
  expect(product.whatsapp.received(ana.number)).toHaveLength(1);

  await press(page, 'Relatório de Feirão');
  await see(page, '100% entregue: 2 de 2 contatos válidos');
  const ticket = await ana.write('Tem na cor azul?');
  await bia.write('PARAR');
  await see(page.getByRole('row', { name: /Cliente 1/ }), 'Respondeu');
  await see(page.getByRole('row', { name: /Cliente 2/ }), 'Descadastrado');
  await expectAccessible(page);

  await page.goto(`/tickets/${ticket.uuid}`);
  await see(threadOf(page), 'Resposta à campanha Feirão');
  await see(threadOf(page), 'oferta.txt');
});
