import { query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCampaigner } from '../outreach/campaign.ts';
import { startProduct } from '../support/product.ts';
import {
  expectAccessible,
  fill,
  goTo,
  press,
  REFUSED_CALL,
  reply,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await givenCampaigner(product);

it('takes a campaign from its settings to its report, and a reply to the inbox', async () => {
  const [ana, bia] = shop.people(2);
  const listId = await shop.listOf([ana, bia]);
  const page = await signInAs(await shop.user({ profile: 'admin' }), {
    at: '/campaigns-config',
    expected: REFUSED_CALL,
  });

  await press(page, 'Adicionar variável');
  await fill(page, { Atalho: 'nome', Conteúdo: 'Duas Rodas' });
  await press(page, 'Salvar');
  await see(page, 'Este atalho já existe');
  await fill(page, { Atalho: 'loja' });
  await press(page, 'Salvar');
  await see(page, 'Configurações salvas');

  await goTo(page, 'Campanhas');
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
  await see(page, 'Este horário já passou');
  const now = new Date().toLocaleString('sv', { timeZone: 'America/Sao_Paulo' });
  await fill(page, { Agendamento: now.slice(0, 16).replace(' ', 'T') });
  const confirmation = page.getByRole('dialog', { name: 'Programar Feirão' });
  await press(page, 'Salvar');
  await see(confirmation, /Destinatários: 2/);
  await press(confirmation, 'Cancelar');
  await press(page, 'Salvar');
  await press(confirmation, 'Confirmar');
  await see(page, 'Escolha a conexão que envia a campanha.');
  expect((await shop.admin.get('/campaigns')).count).toBe(0);
  await expectAccessible(page);
  await page.getByLabel('Conexão', { exact: true }).selectOption(String(shop.line.id));
  await press(page, 'Salvar');
  await press(confirmation, 'Confirmar');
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

it('confirms a late restart, flags an unknown variable in a reply, and lets an admin release what is held', async () => {
  const { customer, ticket } = await shop.attending();
  const campaign = await shop.draft([customer], { name: 'Natal', scheduledAt: '2090-01-01T09:00' });
  await shop.admin.post(`/campaigns/${campaign.id}/cancel`);
  await query(sql`UPDATE campaigns SET scheduled_at = '2020-12-20T12:00Z' WHERE id = ${campaign.id}`);
  const page = await signInAs(await shop.user({ profile: 'admin' }), { at: `/tickets/${ticket.uuid}` });
  const dialog = page.getByRole('dialog');

  await reply(page, 'Senha: a{{x9}}b');
  await see(page, 'A variável {{x9}} não existe.');
  await press(page, 'Enviar assim');
  await expect.poll(customer.inbox).toEqual([expect.stringContaining('Senha: a{{x9}}b')]);

  await page.goto('/campaigns');
  await press(page, 'Reiniciar Natal');
  await see(dialog, 'Ela era para 20/12/2020, 09:00');
  await see(dialog, /Destinatários: 1/);
  await press(dialog, 'Reiniciar');
  await expect.poll(customer.inbox).toContain('Oferta');

  const { id } = await shop.agent.post('/schedules', {
    contactId: ticket.contactId,
    body: 'Revisão anual',
    sendAt: '2090-01-01T09:00',
  });
  await shop.admin.put(`/users/${shop.agent.id}`, { active: false });
  await press(page, 'Revisar');
  await see(dialog, 'Revisão anual');
  await expectAccessible(page);
  await press(dialog, `Liberar ${customer.name}`);
  await press(page, 'Liberar');
  await page.getByText('Há envios retidos').waitFor({ state: 'detached' });
  expect((await shop.admin.get(`/schedules/${id}`)).heldFor).toBeNull();
});
